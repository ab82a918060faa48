"""What a configuration would spend on some traffic, and how soon it could give a verdict."""

from dataclasses import replace
from typing import TypedDict

from gateway.config.schema import Config
from gateway.stats.forecast import soonest
from gateway.stats.method import Method
from gateway.stats.pace import DAY, Traffic, remedy, trials_a_day


class Outlook(TypedDict):
    """The days are the fewest: for a blatant gap, and for a model whose answers never vary."""

    requests_a_day: int
    trials_a_day: int
    tokens_a_day: int
    days_to_alarm: float | None
    days_to_pass: float | None
    remedy: str | None
    """Where the longest window would never hold the trials for a pass."""


def outlook(config: Config, method: Method, traffic: Traffic) -> Outlook:
    pace, needs = trials_a_day(config, traffic), soonest(method)
    to_pass = needs.clear / pace if pace and needs.clear else None
    window, seconds = max(config.windows.items(), key=lambda item: item[1])
    advice = None
    if to_pass and to_pass > (days := seconds / DAY):
        advice = remedy(config, replace(traffic, trials_a_day=pace), (), window, days, to_pass / days)
    return Outlook(
        requests_a_day=round(traffic.requests_a_day),
        trials_a_day=round(pace),
        tokens_a_day=round(pace * traffic.tokens_a_trial),
        days_to_alarm=needs.alarm / pace if pace else None,
        days_to_pass=None if advice else to_pass,
        remedy=advice,
    )


def _days(days: float) -> str:
    units = ((days, "days"), (24 * days, "hours"), (max(2, 1440 * days), "minutes"))
    return next(f"{count:,.0f} {unit}" for count, unit in units if count >= 2)


def in_words(seen: Outlook) -> str:
    text = (
        f"At {seen['requests_a_day']:,} requests a day: {seen['trials_a_day']:,} trials"
        f" and {seen['tokens_a_day']:,} tokens a day."
    )
    if seen["days_to_alarm"] is not None:
        text += f" At that pace an alarm needs at least {_days(seen['days_to_alarm'])}"
    if seen["days_to_pass"] is not None:
        text += f", and a pass {_days(seen['days_to_pass'])}"
    text = text.removesuffix(".") + "."
    return text + (f" No window holds the trials for a pass. {seen['remedy']}" if seen["remedy"] else "")
