// A client, as far as writing must know it. It is the same object in each of its calls.

export interface Client {
  /**
   * Only for a client without a session: stands for all such clients of its token. One agent may appear as several of
   * them, as it gets a new identity whenever it leaves its handle out. Nothing tells when it has gone.
   */
  readonly peers?: Client;
}
