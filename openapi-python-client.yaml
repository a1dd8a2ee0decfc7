# openapi-python-client generate --path openapi.yaml --config openapi-python-client.yaml
project_name_override: mucki-generated
package_name_override: mucki_generated
content_type_overrides:
  image/svg+xml: text/plain
  image/png: application/octet-stream
  application/x-ndjson: text/plain
  text/csv: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
  application/vnd.oasis.opendocument.spreadsheet: application/octet-stream
  # The generator sends no plain text, and /play also reads a JSON string.
  text/plain; charset=utf-8: application/json
