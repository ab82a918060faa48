"""The private names of uvicorn and aiohttp that ``gateway.proxy.http_internals`` relies on.

That module is not imported here, so these tests still run, and name the cause, when an upgrade breaks it.
"""

import ast
import asyncio
import inspect
import pkgutil
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from unittest.mock import Mock

import aiohttp
import pytest
import uvicorn

SOURCE = Path(__file__).parents[2] / "gateway"
INTERNALS = SOURCE / "proxy" / "http_internals.py"

PROTOCOL = "uvicorn.protocols.http.httptools_impl:HttpToolsProtocol"
FLOW = "uvicorn.protocols.http.flow_control:FlowControl"
STATE = "uvicorn.server:ServerState"
HANDLER = "aiohttp.client_proto:ResponseHandler"
HEAD = "aiohttp.http:RawResponseMessage"
CONNECTOR = "aiohttp:TCPConnector"

ATTRIBUTES = {
    PROTOCOL: "cycle flow loop parser pipeline server_state timeout_keep_alive transport url",
    STATE: "connections lame_duck",
    HANDLER: "_loop _parser _payload _reading_paused connected transport writing_paused",
    HEAD: "chunked code headers raw_headers reason upgrade",
    CONNECTOR: "_factory _loop",
}
METHODS = {
    PROTOCOL: "__init__(config,server_state,app_state) on_message_begin() on_url(url)"
    " on_header(name,value) on_headers_complete() on_body(body) on_message_complete() shutdown()",
    FLOW: "drain() pause_reading() resume_reading()",
    # The admin listener overrides this one itself, so that its process need not load aiohttp.
    "uvicorn:Server": "capture_signals()",
    HANDLER: "__init__(loop) __len__() _drain_helper() _drain_tail() _pause_transport_reading()"
    " abort() read() pause_reading() resume_reading(resume_parser) set_response_params(skip_payload,"
    "read_until_eof,auto_decompress,read_bufsize,max_line_size,max_field_size,max_headers)",
    "aiohttp:StreamReader": "__init__(protocol,limit,loop) feed_data(data) feed_eof()",
    "aiohttp.connector:Connection": "close() release()",
    "aiohttp.http:HttpProcessingError": "__init__()",
    CONNECTOR: "_create_connection(req,traces,timeout) _get_ssl_context(req)"
    " _wrap_existing_connection(req,timeout)",
}
SUBCLASSES = {"ClientConnection": PROTOCOL, "UpstreamConnection": HANDLER}


def each(table):
    return [(owner, name) for owner, names in table.items() for name in names.split()]


def changed(owner, what):
    library = owner.partition(":")[0].partition(".")[0]
    return f"{library} {version(library)}: {owner} {what}. Mend gateway/proxy/http_internals.py."


def find(owner):
    try:
        return pkgutil.resolve_name(owner)
    except (ImportError, AttributeError):
        pytest.fail(changed(owner, "is gone"), pytrace=False)


@asynccontextmanager
async def instance(owner):
    """Gives an object of the library's own class, since most attributes are set in ``__init__``."""
    if owner == PROTOCOL:
        config = uvicorn.Config(lambda *_: None, interface="asgi3", ws="none", log_config=None)
        protocol = find(PROTOCOL)(config, find(STATE)(), {})
        protocol.connection_made(Mock(get_extra_info=lambda *_: None))
        protocol.on_message_begin()
        yield protocol
    elif owner == CONNECTOR:
        async with aiohttp.TCPConnector() as connector:
            yield connector
    elif owner == HANDLER:
        yield find(owner)(asyncio.get_running_loop())
    else:
        yield find(owner)() if owner == STATE else find(owner)


@pytest.mark.parametrize(("owner", "name"), each(ATTRIBUTES))
async def test_an_attribute_is_still_there(owner, name):
    async with instance(owner) as made:
        assert hasattr(made, name), changed(owner, f"has no attribute {name}")


@pytest.mark.parametrize(("owner", "call"), each(METHODS))
def test_a_method_still_takes_its_arguments(owner, call):
    name, _, listed = call.removesuffix(")").partition("(")
    assert hasattr(find(owner), name), changed(owner, f"has no method {name}")
    ours, signature = list(filter(None, listed.split(","))), inspect.signature(getattr(find(owner), name))
    needed = [
        one.name
        for one in list(signature.parameters.values())[1:]
        if one.name in ours
        or (one.default is one.empty and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD))
    ]
    assert needed == ours, changed(owner, f"has {name}{signature} for {call}")


@pytest.mark.parametrize(("subclass", "owner"), SUBCLASSES.items())
async def test_a_subclass_overwrites_no_attribute_by_accident(subclass, owner):
    (definition,) = (
        node for node in ast.parse(INTERNALS.read_text()).body if getattr(node, "name", "") == subclass
    )
    assigned = {
        node.attr
        for node in ast.walk(definition)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }
    async with instance(owner) as made:
        clashes = sorted(assigned.intersection(dir(made)) - set(ATTRIBUTES[owner].split()))
    assert not clashes, changed(owner, f"now has its own {', '.join(clashes)}")


async def test_a_lost_connection_needs_only_three_fields_of_a_request():
    async with instance(PROTOCOL) as protocol:
        protocol.cycle = Mock(spec_set=["response_complete", "disconnected", "message_event"])
        protocol.cycle.response_complete = False
        protocol.connection_lost(None)
    assert protocol.cycle.disconnected is True, changed(PROTOCOL, "ends a request in another way")


def test_no_other_module_imports_from_inside_the_libraries():
    importers = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        for line in path.read_text().splitlines()
        if line.strip().startswith(("from aiohttp.", "from uvicorn.", "import aiohttp.", "import uvicorn."))
    }
    assert importers == {"proxy/http_internals.py"}
