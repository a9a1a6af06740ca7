from queue import ShutDown
from random import Random

from dojo.drill.threads import ConcurrentDrill, Scenario, WouldBlock

GET, SIZE, CLOSE = ("get",), ("size",), ("close",)


class SequentialQueue:
    def __init__(self, capacity):
        self.capacity, self.items, self.is_closed = capacity, [], False

    def put(self, item):
        if self.is_closed:
            raise ShutDown
        if len(self.items) == self.capacity:
            raise WouldBlock
        self.items.append(item)

    def get(self):
        if not self.items:
            raise ShutDown if self.is_closed else WouldBlock
        return self.items.pop(0)

    def size(self):
        return len(self.items)

    def close(self):
        self.is_closed = True


def put_each(*items):
    return [("put", item) for item in items]


def generate_sequence(seed, closes):
    """Random calls in one thread, none of which blocks."""
    rng = Random(seed)
    model, steps = SequentialQueue(rng.randint(1, 4)), []
    for index in range(24):
        item = rng.choice([index, index, None, 0, ""])
        step = rng.choice([("put", item), ("put", item), GET, GET, SIZE])
        step = CLOSE if closes and index > 8 and rng.random() < 0.2 else step
        try:
            getattr(model, step[0])(*step[1:])
        except WouldBlock:
            continue
        except ShutDown:
            pass
        steps.append(step)
    return Scenario([model.capacity], before=steps)


class TestOneProducerOneConsumer(ConcurrentDrill):
    oracle = SequentialQueue
    allows_polling = False

    def scenarios(self):
        yield from (generate_sequence(seed, closes=False) for seed in range(6))
        yield Scenario([2], other=put_each(1), before=[SIZE, *put_each(2), GET])
        yield Scenario([1], [[GET]], after=[SIZE, *put_each(1), SIZE])
        yield Scenario([1], [put_each(1, 2)], after=[SIZE, GET, GET])
        yield Scenario([3], [put_each(1, 2, 3, 4)], after=[GET, SIZE])
        yield Scenario([1], [put_each(1, 2, 3), [GET, GET, GET]])
        yield Scenario([2], [put_each(1, 2, 3), [GET, GET]], after=[SIZE, GET])
        yield Scenario([1], [put_each(1, 2), [GET], [SIZE]], after=[SIZE])


class TestManyProducersAndConsumers(ConcurrentDrill):
    level = 2
    oracle = SequentialQueue
    allows_polling = False

    def scenarios(self):
        yield Scenario([1], [put_each(1), put_each(2)], after=[SIZE, GET, GET])
        yield Scenario([2], [put_each(1), put_each(2)], after=[SIZE, GET, GET])
        yield Scenario([2], [[GET], [GET]], before=put_each(1, 2), after=[SIZE])
        yield Scenario([2], [[GET], [GET], put_each(1)], after=put_each(2))
        yield Scenario([2], [[GET], [GET], put_each(1, 2)])
        yield Scenario([2], [put_each(3), put_each(4), [GET, GET]], before=put_each(1, 2))
        yield Scenario([1], [put_each(2), put_each(3), [GET]], before=put_each(1), after=[SIZE])
        yield Scenario([1], [[GET], [GET], put_each(1, 2)])
        yield Scenario([1], [[GET], [GET], put_each(1), put_each(2)])


class TestClose(ConcurrentDrill):
    level = 3
    oracle = SequentialQueue
    raises = ShutDown
    allows_polling = False

    def scenarios(self):
        yield from (generate_sequence(seed, closes=True) for seed in range(6))
        yield Scenario([1], [[GET], [GET], [GET]], after=[CLOSE])
        full = put_each(1)
        yield Scenario([1], [put_each(2), put_each(3), put_each(4)], before=full, after=[CLOSE])
        yield Scenario([1], [put_each(2)], before=full, after=[CLOSE, SIZE, GET, GET])
        yield Scenario([1], [put_each(1), [CLOSE, GET]], after=[SIZE, GET])
        yield Scenario([1], [[GET], [GET], [*put_each(1), CLOSE]], after=[SIZE])
        yield Scenario([1], [put_each(2), [GET, CLOSE, SIZE]], before=full, after=[GET, GET])
        yield Scenario([1], [put_each(2), [GET, GET], [CLOSE]], before=full, after=[GET])
        yield Scenario([2], [[GET], [GET], [CLOSE], [CLOSE]], before=full, after=[SIZE])
