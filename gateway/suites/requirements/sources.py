"""The name under which the holistic suite imports the JSON reader."""

from gateway.files.structured import located_json

json_source = located_json
