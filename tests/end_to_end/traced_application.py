"""An application with OpenAI's client and a real instrumentation. Its arguments: which, and the prompts."""

import importlib
import sys

import openai
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
importlib.import_module(sys.argv[1]).OpenAIInstrumentor().instrument(tracer_provider=provider)
client = openai.OpenAI(max_retries=0)
tool = {"name": "escalate", "description": "Asks a person.", "parameters": {"type": "object"}}
for prompt in sys.argv[2:]:
    with provider.get_tracer("application").start_as_current_span("handle"):
        try:
            client.chat.completions.create(
                model="m",
                temperature=0.25,
                tools=[{"type": "function", "function": tool}],
                messages=[
                    {"role": "system", "content": "You assess loans."},
                    {"role": "user", "content": prompt},
                ],
            )
        except openai.APIError:
            continue
provider.shutdown()
