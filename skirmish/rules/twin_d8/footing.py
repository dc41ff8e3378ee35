"""Being overextended, and Winning."""

from skirmish.engine.table import Table
from skirmish.rules.twin_d8 import lines
from skirmish.rules.twin_d8.sheet import Balance, Duellist, State


def is_overextended(fighter: Duellist) -> bool:
    return fighter.state.balance is not Balance.STEADY


def overextend(table: Table, fighter: Duellist) -> None:
    if is_overextended(fighter):
        return
    table.tell(lines.OVEREXTENDED, who=fighter)
    if fighter.in_turn and fighter.attacks and fighter.actions:
        lose_attack(table, fighter)
    else:
        fighter.state = State(Balance.OWES_ATTACK, fighter.state.winning)


def lose_attack(table: Table, fighter: Duellist) -> None:
    fighter.attacks -= 1
    fighter.state = State(Balance.RECOVERING, fighter.state.winning)
    table.tell(lines.ATTACK_LOST, who=fighter)


def start_winning(table: Table, winner: Duellist, loser: Duellist) -> None:
    if loser.index not in winner.state.winning:
        table.tell(lines.WINNING, who=winner, target=loser)
    winner.state = State(winner.state.balance, (*winner.state.winning, loser.index))
    stop_winning(loser, winner.index)


def stop_winning(fighter: Duellist, opponent: int) -> None:
    balance, winning = fighter.state
    if opponent in winning:
        fighter.state = State(balance, tuple([index for index in winning if index != opponent]))
