# `npm run check` lints openapi.yaml with these rules, under which a warning is an error.
# It is not at the top level, because openapi-typescript would find it there and apply it too.
extends: [recommended-strict]
rules:
  # The project has not chosen a licence.
  info-license: "off"
telemetry: "off"
