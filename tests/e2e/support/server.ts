import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const BINARY = resolve(
  process.env.PANSY_BIN ?? join(import.meta.dirname, '../../../target/debug/pansy'),
);

/** A developer's own settings and keys must never reach a test server. */
const inherited = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^PANSY_|_API_KEY$|^RUST_LOG$/.test(name)),
  );

/** The real binary, on a database of its own. */
export class Server {
  url = '';
  firstRunLink = '';
  log = '';
  private folder = '';
  private child?: ChildProcess;

  constructor(private readonly settings: Record<string, string>) {}

  /** On a new database, or on a copy of a SQLite file that has accounts already. */
  async start(databaseFile?: string) {
    this.folder = await mkdtemp(join(tmpdir(), 'pansy-e2e-'));
    if (databaseFile) await copyFile(databaseFile, join(this.folder, 'pansy.db'));
    this.url = await this.launch('127.0.0.1:0');
    if (databaseFile) return;
    this.firstRunLink = await this.logged(/(http\S+\/register\?invite=[\w-]+)/);
  }

  /** Kills it as a power cut would. */
  async kill() {
    const { child } = this;
    if (child?.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  /** Starts it again on the same port and database. */
  async restart() {
    await this.launch(new URL(this.url).host);
  }

  async dispose() {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }

  private launch(listen: string) {
    const database = join(this.folder, 'pansy.db');
    this.log = '';
    this.child = spawn(BINARY, {
      cwd: this.folder,
      env: {
        ...inherited(),
        PANSY_DATABASE: database,
        // By default it is the public service, which no test may reach.
        PANSY_WEATHER_URL: 'off',
        ...this.settings,
        PANSY_LISTEN: listen,
      },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.log += stripVTControlCharacters(text);
    });
    return this.logged(/listening on (http:\/\/127\.0\.0\.1:\d+)/);
  }

  /** Waits for a whole line of the log that matches, and gives the first group. */
  private logged(pattern: RegExp) {
    return new Promise<string>((found, failed) => {
      const look = () => {
        const match = pattern.exec(this.log.slice(0, this.log.lastIndexOf('\n') + 1));
        if (!match?.[1]) return;
        this.child?.stderr?.off('data', look);
        found(match[1]);
      };
      this.child?.stderr?.on('data', look);
      look();
      this.child?.once('error', (cause) =>
        failed(new Error(`Can't run ${BINARY}. Build it, or set PANSY_BIN.`, { cause })),
      );
      this.child?.once('close', () => failed(new Error(`The server exited:\n${this.log}`)));
    });
  }
}
