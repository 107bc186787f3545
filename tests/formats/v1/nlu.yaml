version: 1
sites: [site.yaml]
packs: [pack]
mcpServers:
  garden: {command: python, args: [garden.py], env: {MODE: test}, bindings: plants, tenant_id: t, timeout: 5}
  home: {url: "http://127.0.0.1:8123/api/mcp/assist", headers: {Authorization: Bearer none}, bindings: home-assistant}
llm: {provider: openai, model: some-model, base_url: "http://127.0.0.1:8080/v1", api_key: none, timeout: 3}
learning_log: learned.jsonl
sessions: sqlite:///sessions.db
tokens: {t: not-a-secret}
always_confirm:
  water_plant: [{litres: 5}]
dialog: {confirm_seconds: 30}
