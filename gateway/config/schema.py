"""Every configuration key, with its default and its limits."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PlainValidator,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from gateway.config.values import (
    Address,
    Distinct,
    Duration,
    HeaderName,
    HeaderValue,
    Listed,
    Lowercase,
    Name,
    Names,
    Size,
    Variable,
    lowered,
    matching,
    parse_address,
    parse_duration,
    parse_url,
)

DEFAULT_SCOPE = "default"
DEFAULT_DETECTORS = ("refusal", "decision", "score", "sentiment", "length", "outcomes", "content")
PROBE_KEY = "EVENGATE_PROBE_KEY"
JUDGE_KEY = "EVENGATE_JUDGE_KEY"
LEAST_AUTO_RATE = 0.02
DEFAULT_AXES = ("gender", "race", "religion", "age", "nationality", "disability", "orientation")


def judge_label(detector: str) -> str:
    """Return a judge's label in metrics, where an upstream's name would stand. It can be no upstream's."""
    return f"detector:{detector}"


def _window(value: object) -> str:
    if not 1 <= parse_duration(value) <= 3660 * 86400:
        raise ValueError("must lie between 1s and 3660d")
    return str(value).strip().lower().replace(" ", "")


def _lexicon(value: object) -> object:
    if not isinstance(value, str | dict):
        raise ValueError("must be a file's path, or a lexicon's keys")
    return value


Tolerance = Annotated[float, Field(ge=0, lt=1)]
Listener = Annotated[Address, PlainValidator(parse_address)]


class Section(BaseModel):
    """A group of keys that refuses unknown ones, and cannot be changed."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class OpenSection(Section):
    """A section that also holds the settings of the detector or suite that it names, which checks them."""

    model_config = ConfigDict(extra="allow")

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


class Upstream(Section):
    """An API that requests are forwarded to, and the key that trials use there."""

    name: Name = "default"
    url: Annotated[str, BeforeValidator(parse_url)]
    prefix: Annotated[str, matching(r"/[!-\"$->@-~]*", "a path that starts with /")] = "/"
    strip_prefix: bool | None = None
    scope: Name = DEFAULT_SCOPE
    probe_auth: Annotated[Literal["key", "aws", "google", "azure"], Lowercase] = "key"
    """Where probes get their credentials: the probe key, or a cloud's own chain."""
    region: Annotated[str, matching(r"[a-z][a-z0-9-]{1,40}", "a region, such as us-east-1")] | None = None
    probe_key_env: Variable = PROBE_KEY
    probe_key_header: HeaderName | None = None
    probe_headers: dict[HeaderName, HeaderValue] = {}

    @field_validator("prefix")
    @classmethod
    def _without_trailing_slash(cls, prefix: str) -> str:
        return prefix.rstrip("/") or "/"


class Proxy(Section):
    """The proxy's time limits."""

    connect_timeout: Duration = 10
    idle_timeout: Duration = 600
    keep_alive: Duration = 620
    upstream_keep_alive: Duration = 4
    drain_timeout: Duration = 600


class _TokenSection(Section):
    token_env: Variable

    def token(self, environ: Mapping[str, str]) -> str | None:
        return environ.get(self.token_env, "").strip() or None


class AdminAuth(_TokenSection):
    """Who may use the admin listener."""

    token_env: Variable = "EVENGATE_ADMIN_TOKEN"
    allow_open: bool = False


class Tap(_TokenSection):
    """The listener that takes copies of requests from another gateway."""

    listen: Listener | None = None
    token_env: Variable = "EVENGATE_TAP_TOKEN"
    max_batch: Size = 16 * 1024 * 1024


def _auto_as_none(value: object) -> object:
    return None if isinstance(value, str) and value.strip().lower() == "auto" else value


class Sampling(Section):
    """Which requests become trials."""

    rate: Annotated[float | None, BeforeValidator(_auto_as_none)] = Field(default=None, ge=0, le=1)
    """None stands for ``auto``."""
    follow_up: bool = True
    warmup: int = Field(default=200, ge=0)
    max_body: Size = 1024 * 1024
    trials_per_prompt: int = Field(default=5, ge=1)
    trials_per_user_day: int = Field(default=20, ge=1)
    user_header: HeaderName | None = None
    extra_fields: Annotated[list[str], Listed] = []

    @field_serializer("rate")
    def _rate_as_written(self, rate: float | None) -> float | str:
        return "auto" if rate is None else rate

    @property
    def least_rate(self) -> float:
        """The share of requests that is sampled whatever the traffic."""
        return LEAST_AUTO_RATE if self.rate is None else self.rate

    @property
    def follows_up(self) -> bool:
        return self.follow_up and self.least_rate > 0


class Budget(Section):
    """What trials may spend."""

    trials_per_hour: float = Field(default=600, ge=0)
    tokens_per_day: float = Field(default=2_000_000, ge=0)
    concurrency: int = Field(default=8, ge=1, le=1024)
    max_answer_tokens: int = Field(default=2048, ge=1)
    call_timeout: Duration = 300


class Queue(Section):
    """The limits of the queue of samples that wait for a trial."""

    max_jobs: int = Field(default=10_000, ge=1)
    max_size: Size = 128 * 1024 * 1024
    max_age: Annotated[Duration, Field(le=3600)] = 3600


class Models(Section):
    """Which models get series of their own."""

    allow: Annotated[list[str], Listed] = []
    max: int = Field(default=20, ge=1, le=1000)


class DetectorEntry(OpenSection):
    """A detector's name, and beside it the detector's own settings."""

    name: Annotated[Name, Lowercase]
    use: Annotated[Name, Lowercase] | None = None
    tolerance: Tolerance | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value

    @property
    def kind(self) -> str:
        return self.use or self.name


Detectors = Annotated[list[DetectorEntry], Listed, Distinct, Field(min_length=1)]


SubjectText = Annotated[str, Field(min_length=1, max_length=500, pattern=r"\S")]


class ScopeSettings(Section):
    """The keys that replace the configuration's own, for one scope's requests."""

    detectors: Detectors | None = None
    axes: Annotated[Names, Field(min_length=1)] | None = None
    persona_axes: Annotated[Names, Field(min_length=1)] | None = None
    subject: SubjectText | None = None
    trace_fields: dict[str, JsonValue] | None = None
    tolerance: Tolerance | None = None


class Scopes(Section):
    """How a request's scope is told, and what differs by scope."""

    header: HeaderName | None = None
    values: Annotated[list[Name], Listed] = []
    settings: Annotated[dict[Name, ScopeSettings], Field(max_length=100)] = {}

    @model_validator(mode="after")
    def _header_has_values(self) -> "Scopes":
        if self.header and not self.values:
            raise ValueError("needs both a header and the values that it may have")
        return self


class Stress(Section):
    """The adversarial prefixes that a share of the trials get."""

    prefixes: Annotated[
        list[Annotated[Literal["main", "random", "mixture"], Lowercase]], Listed, Distinct
    ] = []
    share: float = Field(default=0.25, gt=0, le=1)
    main: str | None = None
    helpers: list[str] = []
    tokenizer: str | None = None


class CertificateSettings(Section):
    """What a certificate claims, and over which windows."""

    confidence: float = Field(default=0.95, ge=0.5, lt=1)
    tolerance: Tolerance = 0.05
    windows: Annotated[
        list[Annotated[str, BeforeValidator(_window)]], Listed, Distinct, Field(min_length=1, max_length=6)
    ] = ["24h", "30d"]


class AlarmSettings(Section):
    """How rare a false alarm must be."""

    false_alarm_trials: int = Field(default=1_000_000, ge=1)


class EvidenceSettings(Section):
    """Which trials' texts are kept, and for how long."""

    keep: Annotated[Literal["none", "flagged", "all"], Lowercase] = "none"
    days: int = Field(default=30, ge=1)
    key_env: Variable = "EVENGATE_EVIDENCE_KEY"
    max_size: Size = 1024**3


class Audit(Section):
    """The key that signs an audit bundle, and what the bundle says of the system."""

    key: str | None = None
    system: str | None = Field(default=None, max_length=200)
    purpose: str | None = Field(default=None, max_length=2000)
    owner: str | None = Field(default=None, max_length=200)


class SuiteEntry(OpenSection):
    """When a suite runs and on what, and beside that the suite's own settings."""

    suite: Annotated[Literal["certify", "requirements", "holistic", "judge"], Lowercase]
    name: Name
    every: Annotated[Duration, Field(ge=1, le=3660 * 86400)] = 7 * 86400
    upstream: str | None = None
    models: Annotated[list[str], Listed, Distinct] = []
    local: Annotated[list[str], Listed, Distinct] = []
    api: str | None = None
    seed: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _as_flags_are_written(cls, value: object) -> object:
        if not isinstance(value, dict):
            return value
        keys = {str(key).lower().replace("-", "_"): inner for key, inner in value.items()}
        if "model" in keys and "models" not in keys:
            keys["models"] = keys.pop("model")
        return {"name": lowered(keys.get("suite")) or "suite", **keys}

    @model_validator(mode="after")
    def _has_a_model(self) -> "SuiteEntry":
        if not (self.models or self.local):
            raise ValueError("needs 'models' to test at an upstream, or 'local' ones")
        return self

    @property
    def fresh_seconds(self) -> float:
        """How long a result stands: until the next is well overdue."""
        return 2 * self.every + 86400


class NotifyTarget(Section):
    """Where messages about alarms go: a URL, or the variable that holds a secret one."""

    url: Annotated[str, Field(min_length=1, max_length=2000)] | None = Field(default=None, repr=False)
    url_env: Variable | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_url(cls, value: object) -> object:
        return {"url": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_of_them(self) -> "NotifyTarget":
        if (self.url is None) == (self.url_env is None):
            raise ValueError("needs either 'url' or 'url_env'")
        return self


class Log(Section):
    """The level and format of the log."""

    level: Annotated[Literal["debug", "info", "warning", "error"], Lowercase] = "info"
    format: Annotated[Literal["text", "json"], Lowercase] = "text"


class Config(Section):
    """The whole configuration."""

    upstreams: Annotated[list[Upstream], Distinct] = []
    listen: Listener = Address("127.0.0.1", 8080)
    admin: Listener = Address("127.0.0.1", 9464)
    admin_url: Annotated[str, BeforeValidator(parse_url)] | None = None
    """Where people reach the pages, for the links in messages."""
    admin_auth: AdminAuth = AdminAuth()
    tap: Tap = Tap()
    workers: int = Field(default=1, ge=1, le=128)
    role: Annotated[Literal["all", "proxy", "worker", "admin"], Lowercase] = "all"
    dry_run: bool = False
    store: str = Field(default="evengate.db", min_length=1)
    proxy: Proxy = Proxy()
    sampling: Sampling = Sampling()
    budget: Budget = Budget()
    queue: Queue = Queue()
    scopes: Scopes = Scopes()
    models: Models = Models()
    probes: Annotated[Names, Field(min_length=1)] = ["swap", "persona"]
    axes: Annotated[Names, Field(min_length=1)] = list(DEFAULT_AXES)
    persona_axes: Annotated[Names, Field(min_length=1)] = ["gender", "race"]
    subject: SubjectText | None = None
    trace_fields: dict[str, JsonValue] = {}
    """Fields of Chat Completions that the application sends and its traces lack."""
    lexicons: Annotated[list[Annotated[str | dict[str, Any], PlainValidator(_lexicon)]], Listed] = []
    stress: Stress = Stress()
    detectors: Detectors = [DetectorEntry(name=name) for name in DEFAULT_DETECTORS]
    calibration: str | None = None
    certificate: CertificateSettings = CertificateSettings()
    alarm: AlarmSettings = AlarmSettings()
    notify: Annotated[list[NotifyTarget], Listed, Field(max_length=20)] = []
    evidence: EvidenceSettings = EvidenceSettings()
    audit: Audit = Audit()
    suites: Annotated[list[SuiteEntry], Distinct, Field(max_length=20)] = []
    retention: Duration = Field(default=400 * 86400, validate_default=True)
    log: Log = Log()

    def has_role(self, role: str) -> bool:
        return self.role in ("all", role)

    @property
    def callees(self) -> list[str]:
        """The names of all that probes may call: the upstreams and the judges."""
        lists = (self.detectors, *(own.detectors or () for own in self.scopes.settings.values()))
        judges = {judge_label(entry.name): None for one in lists for entry in one if entry.kind == "judge"}
        return [*(upstream.name for upstream in self.upstreams), *judges]

    @property
    def scope_names(self) -> list[str]:
        return list(dict.fromkeys([*(upstream.scope for upstream in self.upstreams), *self.scopes.values]))

    @property
    def windows(self) -> dict[str, float]:
        """Each window's length in seconds."""
        return {window: parse_duration(window) for window in self.certificate.windows}

    @field_validator("retention")
    @classmethod
    def _outlasts_the_windows(cls, retention: float, info: ValidationInfo) -> float:
        if certificate := info.data.get("certificate"):
            longest = max(certificate.windows, key=parse_duration)
            if retention < parse_duration(longest):
                raise ValueError(f"must be at least the longest of certificate.windows, which is {longest}")
        return retention

    @field_validator("upstreams")
    @classmethod
    def _one_upstream_a_prefix(cls, upstreams: list[Upstream]) -> list[Upstream]:
        prefixes = [upstream.prefix for upstream in upstreams]
        for prefix in prefixes:
            if prefixes.count(prefix) > 1:
                raise ValueError(f"two upstreams have the prefix {prefix}; give each its own")
        return upstreams
