// Claude Code's tools that write files. `init` registers the hook for them, and the hook guards them.
export const EDITING_TOOLS = ['Edit', 'MultiEdit', 'Write'];
