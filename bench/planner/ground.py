"""The ground as the solver sees it: where each choice may go, among the crops that are there to stay."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from problem import FOR_EVER, ROUNDING, SAME_SEASON_DAYS, Choice, Problem, Sowing, Standing, Stay, Strip


@dataclass(frozen=True, order=True)
class Run:
    """The cells `first <= cell < end` of a lane."""

    lane: int
    first: int
    end: int


@dataclass(frozen=True)
class Density:
    rows_per_cell: Fraction
    plants_across: int

    def capacity(self, cell_count: int) -> int:
        return int(cell_count * self.rows_per_cell) * self.plants_across


@dataclass(frozen=True)
class Shift:
    """A tall crop on some cells shades those of `lane` that are found by moving each of its ends so far."""

    lane: int
    first: int
    end: int


class Ground:
    def __init__(self, problem: Problem, kept: list[Strip]) -> None:
        self.problem = problem
        self.crops = [list(lane.standing) for lane in problem.lanes]
        self.planted = Counter[int]()
        self.strip_counts = Counter[int]()
        # By lane and year.
        self.families = defaultdict[tuple[int, int], set[int]](set)
        self.lanes_with_perennials = set[int]()
        for index, crops in enumerate(self.crops):
            if any(crop.cells and crop.stay.is_perennial and crop.stay.until == FOR_EVER for crop in crops):
                self.lanes_with_perennials.add(index)
        for strip in kept:
            stay = problem.stay(strip)
            self.crops[strip.lane].append(Standing(strip.cells, stay))
            self.planted[strip.sowing] += strip.plants
            self.strip_counts[strip.sowing] += 1
            if stay.is_perennial:
                self.lanes_with_perennials.add(strip.lane)
            else:
                self.families[strip.lane, problem.sowings[strip.sowing].year].add(stay.family)

    def density(self, kind: int, index: int) -> Density:
        lane, spacing_cm = self.problem.lanes[index], self.problem.kinds[kind].spacing_cm
        # A lane that is shorter than the spacing still holds one row.
        rows_per_cell = max(as_fraction(lane.cell_cm / spacing_cm), Fraction(1, lane.cell_count))
        across = max(int(lane.width_cm / spacing_cm + ROUNDING), 1) if spacing_cm <= lane.widest_spacing_cm else 0
        return Density(rows_per_cell, across)

    def capacity(self, kind: int, run: Run) -> int:
        return self.density(kind, run.lane).capacity(run.end - run.first)

    def runs(self, sowing: Sowing, choice: Choice, index: int) -> list[Run]:
        """The longest runs of a lane that the rules leave to a choice, if they hold a strip."""
        lane = self.problem.lanes[index]
        if lane.shelter != choice.shelter or not self.problem.sunny_lanes[choice.sun][index]:
            return []
        free = self.free_cells(index, choice.stay)
        if not free:
            return []
        density = self.density(choice.stay.kind, index)
        if density.plants_across < sowing.least_across:
            return []
        runs = []
        while free:
            lowest = free & -free
            cells = free & ~(free + lowest)
            free ^= cells
            if density.capacity(cells.bit_count()) >= sowing.least_in_strip:
                runs.append(Run(index, lowest.bit_length() - 1, cells.bit_length()))
        return runs

    def free_cells(self, index: int, stay: Stay) -> int:
        lane = self.problem.lanes[index]
        clashing = self.problem.kinds[stay.kind].clashes_with
        if stay.until > lane.gone_from:
            return 0
        for near in lane.near if clashing else []:
            if any(crop.stay.kind in clashing and overlap(stay, crop.stay) for crop in self.crops[near]):
                return 0
        free = lane.usable
        for crop in self.crops[index]:
            if overlap(stay, crop.stay) or break_rotation(stay, crop.stay):
                free &= ~crop.cells
        for shadow in {"Low": lane.shaded_by, "Tall": lane.shades}.get(stay.stature, []):
            for crop in self.crops[shadow.other_lane]:
                if crop.stay.stature not in (stay.stature, "Middling") and overlap(stay, crop.stay):
                    for cell, cells in enumerate(shadow.cells_by_other_cell):
                        if crop.cells >> cell & 1:
                            free &= ~cells
        return free


@cache
def as_fraction(ratio: float) -> Fraction:
    return Fraction(ratio).limit_denominator(10_000)


def overlap(one: Stay, other: Stay) -> bool:
    return one.first_day < other.until and other.first_day < one.until


def may_follow_itself(one: Stay, other: Stay) -> bool:
    return one.crop == other.crop and one.may_be_resown and other.may_be_resown


def break_rotation(one: Stay, other: Stay) -> bool:
    if one.family != other.family:
        return False
    if may_follow_itself(one, other) and abs(one.first_day - other.first_day) < SAME_SEASON_DAYS:
        return False
    return one.first_day <= other.first_day <= one.rests_until or other.first_day <= one.first_day <= other.rests_until


def shadow_shifts(problem: Problem, index: int) -> list[Shift]:
    """A lane's shadows as shifts, its own first. They are exactly that where beds are square to each other."""
    shifts = []
    for shaded in sorted((shadow.other_lane for shadow in problem.lanes[index].shades), key=lambda lane: lane != index):
        table = next(each for each in problem.lanes[shaded].shaded_by if each.other_lane == index).cells_by_other_cell
        if shaded == index:
            # No other crop can be on its own cells anyway.
            table = [cells | 1 << cell for cell, cells in enumerate(table)]
        first = min((cells & -cells).bit_length() - 1 - cell for cell, cells in enumerate(table) if cells)
        end = max(cells.bit_length() - 1 - cell for cell, cells in enumerate(table) if cells)
        all_cells = range(problem.lanes[shaded].cell_count)
        for cell, cells in enumerate(table):
            if cells != sum(1 << other for other in all_cells if cell + first <= other <= cell + end):
                raise ValueError(f"The shadow of lane {index} on lane {shaded} is not a shift")
        shifts.append(Shift(shaded, first, end))
    return shifts
