// What a client tells its model about this server. Claude Code cuts it at 2 KB.

export const INSTRUCTIONS = `pasgraph binds Delphi and Free Pascal names as the compiler does: scopes, overloads, inheritance, with, IFDEFs. For any question about a Pascal identifier, use it instead of grep or reading whole files: it leaves out namesakes and finds uses that spell no name. Keep grep for comments, strings and other languages.

- find: declarations by name, * as wildcard
- definition: what a name is, and where
- source: the text of one routine or type
- read: a file in its real encoding; a binary form as text
- outline: a unit's contents, before reading it
- references: every use, as read, write or call
- callers: who calls it, also through overrides, interfaces and properties
- callees: what a routine calls
- members: what a type or variable offers, inherited too
- related: ancestors, descendants, overrides, implementations, assignments, creations, destructions
- unit_deps: what a unit uses and what uses it
- defines: whether a line is compiled, and why
- diagnostics: errors without a compiler; run it after editing
- form: components and event handlers of a form
- impact: what a diff or uncommitted work affects
- rename_plan: every edit that a rename needs
- change_plan: what must change with a signature
- lint: unused uses entries, dead code
- metrics: recompile cost, uses cycles
- status: projects and unresolved units; ask when an answer looks incomplete

A target is symbol, qualified as far as needed (Save, TOrder.Save, Shop.Orders.TOrder.Save), in any case, without generic arguments; or file + line + name (or column), which also reaches locals and one overload. kind narrows. file may be a unique suffix. definition, source and references take several as targets. limit caps rows; 0 gives only counts.

Answers always match the files on disk. Rows are exact unless marked: assumed = found past a unit without source; possible = receiver or overload unknown; inactive = in a branch that is not compiled.`;
