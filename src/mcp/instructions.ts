// What a client tells its model about this server. Claude Code cuts it at 2 KB.
// listing.ts keeps a `- name:` line only for a client that is offered that tool, so no other line may name one that
// writes or builds.

export const INSTRUCTIONS = `pasgraph binds Delphi and Free Pascal names as the compiler does. Use it instead of grep, sed or reading whole files: it leaves out namesakes, finds uses that spell no name, and keeps ANSI files intact.

- outline: a unit's contents, or a map of the workspace
- find: declarations by name, * as wildcard
- search: text in strings, comments and forms
- definition: what a name is, and where
- source: one routine's or type's text
- read: a file in any encoding
- references: every use
- callers: who calls it; with from, a chain of calls
- callees: what a routine calls
- members: of a type or variable
- hover: type, value and doc comment
- completion: what can be written here
- related: ancestors, overrides, assignments, creations
- unit_deps: a unit's uses and users
- defines: whether a line is compiled
- diagnostics: errors, without a compiler
- form: components, values, layout
- impact: what a diff affects
- rename_plan: what a new name touches
- change_plan: what a new signature touches
- lint: unused uses, dead code, bugs
- metrics: recompile cost, uses cycles
- edit: change Pascal files with this
- form_edit: change or create forms
- rename: in code, forms and projects
- refactor: signature, move, extract, delete, complete, fix, format
- project: create, set options
- undo: or redo
- compile: a real build
- test: run unit tests
- debug: breakpoints, steps, values
- git: with no shell
- files: list, download, upload
- status: projects and missing units

A target is symbol, qualified as needed (Save, TOrder.Save), in any case, without generic arguments; or file + line + name (or column), which also reaches locals and one overload. kind narrows it. file may be a unique suffix. limit caps rows; 0 gives only counts.

Answers match the files on disk. Doubtful rows are marked: assumed = missing source may hide another meaning; possible = receiver or overload unknown; inactive = only in another configuration.`;
