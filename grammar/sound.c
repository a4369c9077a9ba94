// Parses tokens that have no error, as nearly all do, by following tree-sitter's tables without building its subtrees.
// Those serve only to wind a parse back, and take nine tenths of its time. bridge.c includes this file.

// ---- The symbol of a token, as the generated lexer takes it in a state ----

#define NO_SYMBOL UINT16_MAX

static void end_of_token(TSLexer *lexer, bool skip) { lexer->lookahead = 0; }
static void ignore_mark(TSLexer *lexer) {}
static bool is_past_token(const TSLexer *lexer) { return lexer->lookahead == 0; }

// By state of the lexer and token. 0 until it is first asked for.
static TSSymbol (*symbols)[256];

static void prepare_symbols(void) {
  uint32_t last = 0;
  for (TSStateId state = 0; state < language.state_count; state++) {
    uint32_t lex_state = ts_language_lex_mode_for_state(&language, state).lex_state;
    if (lex_state > last) last = lex_state;
  }
  symbols = arena_calloc(last + 1, sizeof *symbols);
}

static TSSymbol symbol_of(uint8_t token, TSStateId state) {
  TSStateId lex_state = ts_language_lex_mode_for_state(&language, state).lex_state;
  TSSymbol *known = &symbols[lex_state][token];
  if (!*known) {
    TSLexer lexer = {FIRST_CHARACTER + token, .advance = end_of_token, .mark_end = ignore_mark, .eof = is_past_token};
    *known = language.lex_fn(&lexer, lex_state) ? lexer.result_symbol : NO_SYMBOL;
  }
  return *known;
}

// ---- Parsing ----

// Null if the token does not fit. Without conflicts, a second action can only be a repetition's, which is never taken.
static const TSParseAction *action_for(TSStateId state, TSSymbol symbol) {
  const TSParseActionEntry *entry = &language.parse_actions[ts_language_lookup(&language, state, symbol)];
  for (uint32_t i = 1; i <= entry->entry.count; i++) {
    const TSParseAction *action = &entry[i].action;
    if (action->type == TSParseActionTypeReduce) return action;
    if (action->type == TSParseActionTypeShift && !action->shift.repetition) return action;
  }
  return NULL;
}

// A node as it is finished, after its descendants.
typedef struct {
  uint32_t symbol, first_token, end_token, first_descendant;
} Finished;

typedef struct {
  uint32_t state, first_token, first_descendant;
} Entry;

// A node comes after all that was finished before its first descendant, and after its ancestors.
static FlatNode *in_preorder(const Finished *finished, uint32_t count, uint32_t token_count) {
  FlatNode *nodes = arena_malloc((count + 1) * sizeof(FlatNode));
  Array(uint32_t) ancestors = array_new();
  for (uint32_t i = count; i--;) {
    Finished node = finished[i];
    while (ancestors.size && *array_back(&ancestors) > i) ancestors.size--;
    uint32_t place = 1 + node.first_descendant + ancestors.size, size = i + 1 - node.first_descendant;
    nodes[place] = (FlatNode){node.symbol, node.first_token, node.end_token, (place + size) * NODE_WORDS};
    if (size > 1) array_push(&ancestors, node.first_descendant);
  }
  nodes[0] = (FlatNode){0, 0, token_count, (count + 1) * NODE_WORDS};
  return nodes;
}

// Gives what `advance` and `flatten` would, or null at a token that does not fit.
FlatNode *EXPORT(parse_sound)(uint32_t token_count) {
  Array(Finished) finished = array_new();
  Array(Entry) stack = array_new();
  array_reserve(&finished, 2 * token_count);
  array_push(&stack, ((Entry){1}));
  for (uint32_t token = 0; token < token_count; token++) {
    TSSymbol lookahead = symbol_of(tokens[token], array_back(&stack)->state);
    for (bool is_shifted = false; !is_shifted;) {
      const TSParseAction *action = lookahead == NO_SYMBOL ? NULL : action_for(array_back(&stack)->state, lookahead);
      if (!action) return NULL;
      is_shifted = action->type == TSParseActionTypeShift;
      TSSymbol symbol = is_shifted ? lookahead : action->reduce.symbol;
      Entry entry = {action->shift.state, token, finished.size};
      if (!is_shifted) {
        stack.size -= action->reduce.child_count;
        entry = stack.contents[stack.size];
        entry.state = ts_language_lookup(&language, array_back(&stack)->state, symbol);
      }
      array_push(&stack, entry);
      if (language.symbol_metadata[symbol].visible)
        array_push(&finished, ((Finished){symbol, entry.first_token, token + is_shifted, entry.first_descendant}));
    }
  }
  return in_preorder(finished.contents, finished.size, token_count);
}
