"""The computer player. It learns of the game only through `outlook.py`."""
