# openapi-python-client generate --path openapi.yaml --config openapi-python-client.yaml
project_name_override: mucki-generated
package_name_override: mucki_generated
content_type_overrides:
  image/svg+xml: text/plain
