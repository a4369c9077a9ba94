// Keeps the workspace in the folder that the client works in. Up to MCP 2025-11-25, a client says when its roots change.
// From 2026-07-28 on it cannot, so each call is first answered with a question about them.
import { setTimeout as sleep } from 'node:timers/promises';
import { sameItems } from '../base/collections.ts';
import { messageOf } from '../base/json.ts';
import { chooseAmongRoots, type Session } from '../service/index.ts';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Root,
  type Server,
  type ServerContext,
} from './sdk.ts';

const WAIT_MS = 3000;

/** Only a request of 2026-07-28 states them. */
function capabilitiesIn({ mcpReq }: ServerContext): ClientCapabilities | undefined {
  return (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
}

export class ClientRoots {
  /** Calls wait for it, so that none is answered from the wrong folder. */
  private known: Promise<void> | undefined;
  private onAnswer: (() => void) | undefined;
  private requests = 0;
  private uris: string[] | undefined;

  /** `warmUp` starts indexing the folder that is chosen by then. */
  constructor(
    private readonly session: Session,
    private readonly ending: AbortSignal,
    private readonly warmUp: () => void,
  ) {}

  /** For a client that begins with `initialize`. */
  follow(server: Server): void {
    const update = (): void => {
      // An answer that comes after the wait still counts.
      const asked = this.request(server);
      this.known = this.withTimeout(asked);
      for (const moment of [this.known, asked]) moment.then(this.warmUp);
    };
    server.oninitialized = update;
    server.setNotificationHandler('notifications/roots/list_changed', update);
  }

  /** Without `initialize`, indexing starts when the tools are listed: until then, the client may only be probing the version. */
  noteListing(context: ServerContext): void {
    const capabilities = capabilitiesIn(context);
    // A client with roots may have started the server anywhere, unless it names a project.
    if (capabilities && (!this.areWanted(capabilities) || process.env.CLAUDE_PROJECT_DIR)) this.warmUp();
  }

  /** Gives the question that the client must answer before this call, if there is one. */
  async questionBefore(context: ServerContext): Promise<InputRequiredResult | undefined> {
    const { inputResponses } = context.mcpReq;
    const answer = inputResponse(inputResponses, 'roots');
    const areWanted = this.areWanted(capabilitiesIn(context));
    if (areWanted && answer.kind === 'roots') this.take(answer.roots);
    const question = () => inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    const isDue = areWanted && inputResponses === undefined;
    if (isDue && !this.known) {
      this.known = this.withTimeout(new Promise((resolve) => (this.onAnswer = resolve)));
      return question();
    }
    await this.known;
    // A client that has left the first question unanswered would lose every call to it.
    return isDue && this.uris ? question() : undefined;
  }

  private areWanted(capabilities: ClientCapabilities | undefined): boolean {
    return this.session.workspace.flags.project === undefined && capabilities?.roots !== undefined;
  }

  private withTimeout(answer: Promise<void>): Promise<void> {
    const timeout = sleep(WAIT_MS, undefined, { signal: this.ending, ref: false }).catch(() => undefined);
    return Promise.race([answer, timeout]);
  }

  private async request(server: Server): Promise<void> {
    if (!this.areWanted(server.getClientCapabilities())) return;
    const request = ++this.requests;
    try {
      const { roots } = await server.listRoots();
      if (request === this.requests) this.choose(roots.map(({ uri }) => uri));
    } catch (error) {
      this.session.log(`the client did not list its roots: ${messageOf(error)}`);
    }
  }

  /** The SDK has checked only that they are a list. */
  private take(roots: readonly (Root | null)[]): void {
    const uris = roots.map((root) => String(root?.uri));
    // Choosing may search their folders.
    if (!this.uris || !sameItems(uris, this.uris)) this.choose(uris);
    this.onAnswer?.();
  }

  private choose(uris: string[]): void {
    const { workspace } = this.session;
    this.uris = uris;
    workspace.clientRoot = chooseAmongRoots(uris, [workspace.startFolder, process.env.CLAUDE_PROJECT_DIR || []].flat());
  }
}
