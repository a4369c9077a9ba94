// What the WebAssembly module exports: a parser that stops at the first error and can be wound back, and its tree as
// one flat array. The public API has neither, so this file includes the runtime and uses its internals.
#include <stdint.h>
#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

// ---- Memory: one arena, emptied by each `start` ----

#define PAGE 65536u
#define ALIGNMENT 8u
extern char __heap_base;
static uint64_t arena_top;

// Throws, in parser.ts.
__attribute__((import_module("host"), import_name("out_of_memory"))) void out_of_memory(void);

static void *arena_malloc(size_t size) {
  size_t *block = (size_t *)(uintptr_t)(arena_top + ALIGNMENT);
  arena_top += ALIGNMENT + ((size + ALIGNMENT - 1ull) & -(uint64_t)ALIGNMENT);
  size_t pages = __builtin_wasm_memory_size(0);
  if (arena_top > (uint64_t)pages * PAGE) {
    // Each growth is slow, so the steps are large.
    size_t missing = arena_top / PAGE + 1 - pages;
    if (__builtin_wasm_memory_grow(0, missing + pages / 2) == SIZE_MAX) out_of_memory();
  }
  block[-1] = size;
  return block;
}

static void *arena_calloc(size_t count, size_t size) {
  return memset(arena_malloc(count * size), 0, count * size);
}

static void *arena_realloc(void *block, size_t size) {
  size_t old_size = block ? ((size_t *)block)[-1] : 0;
  return block && size <= old_size ? block : memcpy(arena_malloc(size), block, old_size);
}

static void arena_free(void *block) {}

#define ts_malloc arena_malloc
#define ts_calloc arena_calloc
#define ts_realloc arena_realloc
#define ts_free arena_free
#include "lib.c"

const TSLanguage *tree_sitter_pascal(void);

// ---- Parsing. The input is one byte per token, so a position is a count of tokens. ----

// The same number is in alphabet.js.
#define FIRST_CHARACTER 0x100

static TSLanguage language;
static TSParser *parser;
static char *tokens;
static uint32_t capacity;

static const char *read_tokens(void *payload, uint32_t position, TSPoint point, uint32_t *count) {
  *count = capacity - position;
  return tokens + position;
}

static uint32_t decode_token(const uint8_t *bytes, uint32_t count, int32_t *character) {
  *character = FIRST_CHARACTER + *bytes;
  return 1;
}

static uint32_t position(void) {
  return ts_stack_position(parser->stack, 0).bytes;
}

// The grammar has no conflicts, so the stack has one version and each entry one link.
static StackNode *top(void) {
  return array_get(&parser->stack->heads, 0)->node;
}

// Replaces the last entry with those of its children that start before `limit`.
static void take_apart(uint32_t limit) {
  StackSlice slice = ts_stack_pop_count(parser->stack, 0, 1).contents[0];
  ts_stack_renumber_version(parser->stack, slice.version, 0);
  Subtree node = slice.subtrees.contents[0];
  for (uint32_t i = 0; i < ts_subtree_child_count(node) && position() < limit; i++) {
    Subtree child = ts_subtree_children(node)[i];
    TSStateId state = ts_language_next_state(&language, top()->state, ts_subtree_symbol(child));
    ts_subtree_retain(child);
    ts_stack_push(parser->stack, 0, child, false, state);
  }
}

// The generated parser keeps most states as lists to be searched. A full table is larger, and much faster.
static void unpack_language(void) {
  language = *tree_sitter_pascal();
  uint16_t *table = arena_calloc(language.state_count * language.symbol_count, sizeof(uint16_t));
  for (TSStateId state = 0; state < language.state_count; state++) {
    LookaheadIterator entry = ts_language_lookaheads(&language, state);
    while (ts_lookahead_iterator__next(&entry)) table[state * language.symbol_count + entry.symbol] = entry.table_value;
  }
  language.parse_table = table;
  language.large_state_count = language.state_count;
}

static void prepare_symbols(void);

void EXPORT(start)(void) {
  static uint64_t arena_base;
  if (!arena_base) {
    arena_top = ((uintptr_t)&__heap_base + ALIGNMENT) & -ALIGNMENT;
    unpack_language();
    prepare_symbols();
    arena_base = arena_top;
  }
  arena_top = arena_base;
  tokens = NULL;
  capacity = 0;
  parser = ts_parser_new();
  ts_parser_set_language(parser, &language);
}

// Gives the input buffer, with room for `count` tokens and with what was written to it before.
char *EXPORT(reserve)(uint32_t count) {
  if (count >= capacity) {
    capacity = 2 * count + 1;
    tokens = arena_realloc(tokens, capacity);
  }
  return tokens;
}

// Parses on, up to `limit` or to a token that does not fit. Gives the position reached.
uint32_t EXPORT(advance)(uint32_t limit) {
  // What was finished for the sake of a token that is gone may go on with another.
  while (top()->link_count && ts_subtree_child_count(top()->links[0].subtree)) take_apart(UINT32_MAX);
  ts_lexer_set_input(&parser->lexer, (TSInput){NULL, read_tokens, TSInputEncodingCustom, decode_token});
  ts_parser__set_cached_token(parser, 0, NULL_SUBTREE, NULL_SUBTREE);
  while (position() < limit) {
    ts_parser__advance(parser, 0, false);
    if (ts_stack_is_paused(parser->stack, 0)) {
      ts_stack_resume(parser->stack, 0);
      break;
    }
  }
  return position();
}

// Forgets the tokens from `target` on. A node that reaches past it is taken apart.
void EXPORT(rewind_to)(uint32_t target) {
  while (position() > target) take_apart(target);
}

// Where the last token or finished node starts.
uint32_t EXPORT(last_start)(void) {
  return top()->link_count ? top()->links[0].node->position.bytes : 0;
}

// ---- The tree ----

// `after` is the index of the word past the node's last descendant.
typedef struct {
  uint32_t symbol, first_token, end_token, after;
} FlatNode;

#define NODE_WORDS (sizeof(FlatNode) / sizeof(uint32_t))

// A subtree to write, or else the node whose descendants have all been written.
typedef struct {
  Subtree subtree;
  FlatNode *finished;
} Step;

// Writes the stack's visible nodes in preorder, under one root. Lists are deep, so it does not recurse.
FlatNode *EXPORT(flatten)(void) {
  Array(Step) steps = array_new();
  uint32_t most = 1;
  for (StackNode *entry = top(); entry->link_count; entry = entry->links[0].node) {
    array_push(&steps, ((Step){entry->links[0].subtree, NULL}));
    most += 1 + ts_subtree_visible_descendant_count(entry->links[0].subtree);
  }
  FlatNode *nodes = arena_malloc(most * sizeof(FlatNode));
  uint32_t count = 1, token = 0;
  while (steps.size) {
    Step step = array_pop(&steps);
    if (step.finished) {
      step.finished->after = count * NODE_WORDS;
      continue;
    }
    uint32_t children = ts_subtree_child_count(step.subtree);
    if (ts_subtree_visible(step.subtree)) {
      FlatNode *node = &nodes[count++];
      uint32_t size = ts_subtree_size(step.subtree).bytes;
      *node = (FlatNode){ts_subtree_symbol(step.subtree), token, token + size, count * NODE_WORDS};
      if (children) array_push(&steps, ((Step){NULL_SUBTREE, node}));
    }
    if (!children) token++;
    while (children) array_push(&steps, ((Step){ts_subtree_children(step.subtree)[--children], NULL}));
  }
  nodes[0] = (FlatNode){0, 0, token, count * NODE_WORDS};
  return nodes;
}

#include "sound.c"

// Null past the last symbol.
const char *EXPORT(symbol_name)(uint32_t symbol) {
  return ts_language_symbol_name(&language, symbol);
}
