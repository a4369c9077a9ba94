// The event handlers that forms set. Each form is read once for a search.
import { cached, remembered } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import type { Index, Type } from '../../indexer/index.ts';
import { classesOf } from '../forms/published.ts';
import { formBindingsIn } from '../forms/queries.ts';
import { targetOf } from '../targets/target.ts';
import type { Runnable } from './model.ts';

interface Handler extends Runnable {
  /** Folded. `Frame.Child`, or empty for the form itself. */
  component: string;
  event: string;
}

const handlersByIndex = new WeakMap<Index, Map<string, { classKey: string; handlers: Handler[] }>>();

export function handlersIn(index: Index, file: string): { classKey: string; handlers: Handler[] } {
  const known = remembered(handlersByIndex, index, () => new Map());
  return cached(known, file, () => {
    const form = index.forms.read(file);
    if (form instanceof FileRefused) return { classKey: '', handlers: [] };
    const { name, className } = form.root;
    const handlers = formBindingsIn(index, file).flatMap((binding) => {
      const { as, target, property = '' } = binding;
      const key = binding.component.toLowerCase();
      const component = key === (name ?? className).key ? '' : key;
      if (as !== 'handler' || !target) return [];
      return { target: targetOf(index, target), setAt: binding, component, event: property.toLowerCase() };
    });
    return { classKey: className.key, handlers };
  });
}

/** The handlers that the forms of a class give these events: of a component, or else of the form itself. */
export function handlersInForms(index: Index, type: Type, events: readonly string[], component = ''): Runnable[] {
  return classesOf(type).flatMap(({ symbol }) => {
    const unit = symbol && !symbol.module.facts.partial ? index.semantics.unitOf(symbol) : undefined;
    return (unit?.origin === 'own' ? index.forms.of(unit) : []).flatMap(({ file }) => {
      const { classKey, handlers } = handlersIn(index, file);
      if (classKey !== symbol?.name.key) return [];
      return handlers.filter((handler) => handler.component === component && events.includes(handler.event));
    });
  });
}
