"""The rules between strips, as constraints."""

import itertools
from collections import defaultdict
from typing import Any

from ortools.sat.python import cp_model

from ground import break_rotation, may_follow_itself, overlap, shadow_shifts
from problem import SAME_SEASON_DAYS, Problem
from slot import Slot, Term, origin

PARTS_OF_CELL = 1000


class Rules:
    """Each rule between two strips is a clause: one of the ways for them to keep out of each other's way holds."""

    def __init__(self, model: cp_model.CpModel, problem: Problem, slots: list[Slot]) -> None:
        self.model = model
        self.problem = problem
        self.slots = slots
        self.times_apart: dict[tuple[Slot, Slot], list[Term]] = {}
        self.rests_until: dict[Slot, Term] = {}

    def add_all(self) -> None:
        by_sowing = [list(slots) for _, slots in itertools.groupby(self.slots, lambda slot: slot.sowing_index)]
        for ones, others in itertools.combinations_with_replacement(by_sowing, 2):
            self.add_ground(ones, others)
            self.add_neighbours(ones, others)
        self.add_shade()

    def implying(self, condition: Any) -> Term:
        literal = self.model.new_bool_var("")
        self.model.add(condition).only_enforce_if(literal)
        return literal

    def apart_in_time(self, one: Slot, other: Slot) -> list[Term]:
        if (one, other) not in self.times_apart:
            ways = []
            for earlier, later in [(one, other), (other, one)]:
                if earlier.least_until <= later.first_days[-1]:
                    ways.append(self.implying(earlier.until <= later.first_day))
            self.times_apart[one, other] = self.times_apart[other, one] = ways
        return self.times_apart[one, other]

    def add_ground(self, ones: list[Slot], others: list[Slot]) -> None:
        """Two sowings' strips share no cell at one time, or in breach of the rotation."""
        if ones[0].lanes.keys().isdisjoint(others[0].lanes):
            return
        stays = list(itertools.product(ones[0].stays.values(), others[0].stays.values()))
        may_overlap = any(overlap(*pair) for pair in stays)
        may_break_rotation = any(break_rotation(*pair) for pair in stays)
        if not may_overlap and not may_break_rotation:
            return
        never_share = all(overlap(*pair) or break_rotation(*pair) for pair in stays)
        for one, other in pairs(ones, others):
            # A slot that is left out lies before every other, so it needs no literal here.
            apart = [self.implying(one.end <= other.start), self.implying(other.end <= one.start)]
            if never_share:
                self.model.add_bool_or(apart)
                continue
            if may_overlap:
                self.model.add_bool_or(apart + self.apart_in_time(one, other))
            if may_break_rotation:
                self.model.add_bool_or(apart + self.rotating(one, other))

    def rotating(self, one: Slot, other: Slot) -> list[Term]:
        ways = []
        if may_follow_itself(next(iter(one.stays.values())), next(iter(other.stays.values()))):
            ways.append(self.model.new_bool_var(""))
            most_days = SAME_SEASON_DAYS - 1
            days = one.first_day - other.first_day
            self.model.add_linear_constraint(days, -most_days, most_days).only_enforce_if(ways[0])
        for earlier, later in [(one, other), (other, one)]:
            if min(stay.rests_until for stay in earlier.stays.values()) < later.first_days[-1]:
                if earlier not in self.rests_until:
                    self.rests_until[earlier] = earlier.by_choice(lambda stay: max(stay.rests_until, stay.first_day))
                ways.append(self.implying(self.rests_until[earlier] < later.first_day))
        return ways

    def add_neighbours(self, ones: list[Slot], others: list[Slot]) -> None:
        if not may_meet(ones[0], others[0]):
            return
        for kind in sorted({stay.kind for stay in ones[0].stays.values()}):
            clashing = self.problem.kinds[kind].clashes_with
            own_choices = [choice for choice, stay in ones[0].stays.items() if stay.kind == kind]
            their_choices = [choice for choice, stay in others[0].stays.items() if stay.kind in clashing]
            for one, other in pairs(ones, others) if their_choices else []:
                harmless = [~one.picks(own_choices), ~other.picks(their_choices), *self.apart_in_time(one, other)]
                for lane, is_in_lane in one.lanes.items():
                    for near in other.lanes.keys() & self.problem.lanes[lane].near:
                        self.model.add_bool_or([*harmless, ~is_in_lane, ~other.lanes[near]])

    def add_shade(self) -> None:
        shifts = {lane: shadow_shifts(self.problem, lane) for lane in {lane for s in self.slots for lane in s.lanes}}
        low_slots = [(slot, choices) for slot in self.slots if (choices := of_stature(slot, "Low"))]
        for tall in self.slots:
            tall_choices = of_stature(tall, "Tall")
            for index in range(max(len(shifts[lane]) for lane in tall.lanes) if tall_choices else 0):
                casting = {lane: shifts[lane][index] for lane in tall.lanes if index < len(shifts[lane])}
                moves = {lane: origin(shift.lane) - origin(lane) for lane, shift in casting.items()}
                start = self.moved(tall, tall.start, {lane: moves[lane] + casting[lane].first for lane in casting})
                end = self.moved(tall, tall.end, {lane: moves[lane] + casting[lane].end for lane in casting})
                casts_none = [literal for lane, literal in tall.lanes.items() if lane not in casting]
                shaded_lanes = {shift.lane for shift in casting.values()}
                for low, low_choices in low_slots:
                    if low is not tall and may_meet(tall, low) and not shaded_lanes.isdisjoint(low.lanes):
                        harmless = [~tall.picks(tall_choices), ~low.picks(low_choices), *casts_none]
                        clear = [self.implying(low.end <= start), self.implying(end <= low.start)]
                        self.model.add_bool_or(harmless + clear + self.apart_in_time(tall, low))

    def moved(self, slot: Slot, cell: Term, moves_by_lane: dict[int, int]) -> Term:
        moves = set(moves_by_lane.values())
        if len(moves) == 1:
            return cell + moves.pop()
        moved = self.model.new_int_var(0, origin(len(self.problem.lanes)), "")
        for lane, move in moves_by_lane.items():
            self.model.add(moved == cell + move).only_enforce_if(slot.lanes[lane])
        return moved


def add_capacities(model: cp_model.CpModel, problem: Problem, slots: list[Slot]) -> None:
    """On any day, the plants under a shelter fit in its cells. That is implied, but it tightens the bound."""
    uses_by_shelter = defaultdict(list)
    lanes_by_shelter = defaultdict(set)
    for slot in slots:
        for lane in slot.lanes:
            lanes_by_shelter[problem.lanes[lane].shelter].add(lane)
        for choice, stay in slot.stays.items():
            densities = [density for (kind, _), density in slot.densities.items() if kind == stay.kind]
            plants_per_cell = max(density.rows_per_cell * density.plants_across for density in densities)
            cells = int(PARTS_OF_CELL / plants_per_cell) * slot.plants_by_choice[choice]
            uses_by_shelter[slot.sowing.choices[choice].shelter].append((stay, cells))
    for shelter, uses in uses_by_shelter.items():
        cell_count = sum(problem.lanes[lane].usable.bit_count() for lane in lanes_by_shelter[shelter])
        days = sorted({stay.first_day for stay, _ in uses})
        for day, next_day in itertools.zip_longest(days, days[1:]):
            growing = [(stay, cells) for stay, cells in uses if stay.first_day <= day < stay.until]
            # If all of them are still there on the next day, its constraint says more.
            if next_day is None or any(stay.until <= next_day for stay, _ in growing):
                model.add(sum(cells for _, cells in growing) <= PARTS_OF_CELL * cell_count)


def pairs(ones: list[Slot], others: list[Slot]) -> list[tuple[Slot, Slot]]:
    return list(itertools.combinations(ones, 2) if ones is others else itertools.product(ones, others))


def may_meet(one: Slot, other: Slot) -> bool:
    return one.first_days[0] < other.most_until and other.first_days[0] < one.most_until


def of_stature(slot: Slot, stature: str) -> list[int]:
    return [choice for choice, stay in slot.stays.items() if stay.stature == stature]
