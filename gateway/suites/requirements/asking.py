"""The names under which the end-to-end tests import a template's verdict."""

from gateway.suites.requirements.oracles import JudgedAnswer, evaluate

Exchange = JudgedAnswer
__all__ = ["Exchange", "evaluate"]
