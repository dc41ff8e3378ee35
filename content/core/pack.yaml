name: Core
