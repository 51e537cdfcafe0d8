import pytest

from engine.conquest.ai.search import choose_attack
from engine.conquest.kinds import Kind
from engine.conquest.odds import Combatant


def whole(name):
    return Combatant(Kind(name), Kind(name).health)


def test_a_gain_is_the_exact_average_over_every_ending():
    # Even odds: half the time it wins the Truck's 5 and the prize, and otherwise loses its own 3.
    assert choose_attack((whole("infantry"),), whole("truck"), 2).gain == pytest.approx(2)


def test_three_attack_a_foe_that_two_would_leave_alone():
    destroyer, cruiser = whole("destroyer"), whole("cruiser")
    assert choose_attack((destroyer,) * 2, cruiser, 1).attacker is None
    assert choose_attack((destroyer,) * 3, cruiser, 1).attacker == 0


def test_a_missile_goes_first_to_soften_a_ship():
    assert (
        choose_attack((whole("destroyer"), whole("missile")), whole("destroyer"), 1).attacker == 1
    )


def test_a_kill_is_worth_less_when_it_would_be_avenged():
    fight = (whole("tank"),), whole("tank"), 1
    assert choose_attack(*fight).attacker == 0
    assert choose_attack(*fight, avenger=whole("bomber")).attacker is None
