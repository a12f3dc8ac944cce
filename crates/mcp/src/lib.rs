//! MCP servers, as tools.
