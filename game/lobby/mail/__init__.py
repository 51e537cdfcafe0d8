"""Game mail: events are recorded as letters, and a courier writes and sends them."""
