from itertools import count

from gateway.mirror.admission import ModelUse, NamedModels

DAY = 86400
_jobs = count()


def use(models, model, times=1, time=0):
    for _ in range(times):
        models.learn(ModelUse(model, str(next(_jobs)), time))
    return model in models.named


def test_one_off_names_yield_to_a_model_with_traffic_and_not_to_each_other():
    models = NamedModels(20, 30 * DAY)
    assert [use(models, f"typo-{number}") for number in range(3000)] == [True] * 20 + [False] * 2980
    assert [use(models, "real") for _ in range(4)] == [False, False, True, True]
    assert (len(models.named), len(models.uses)) == (20, 1020)


def test_an_established_model_yields_only_once_it_is_idle():
    models = NamedModels(1, 30 * DAY)
    assert (use(models, "old", 50), use(models, "new", 500)) == (True, False)
    assert use(models, "new", time=DAY + 1)


def test_a_repeat_counts_once_and_the_state_survives_the_store():
    models, copy = NamedModels(1, DAY), NamedModels(1, DAY)
    use(models, "first")
    for _ in range(9):
        models.learn(ModelUse("second", "one job", 0))
    copy.load(models.dump())
    assert [use(copy, "second") for _ in range(2)] == [False, True]
