sites: [site.yaml]
packs: [pack]
mcpServers:
  rooms: {command: python, args: [server.py], bindings: rooms}
