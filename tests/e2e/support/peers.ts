// The servers that Pansy calls, all on loopback: a real mail server, and a scripted Open-Meteo and ntfy.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { close, listen } from './loopback';
import { daysAfter } from './season';

export interface Email {
  to: string[];
  headers: Record<string, string>;
  text: string;
  html: string;
}

export class MailServer {
  url = '';
  readonly inbox: Email[] = [];
  private child?: ChildProcessWithoutNullStreams;

  async start() {
    const script = join(import.meta.dirname, '../../peers/mail_server.py');
    const child = spawn('/usr/bin/python3', [script]);
    this.child = child;
    const port = await new Promise<number>((started, failed) => {
      createInterface(child.stdout).on('line', (line) => {
        const said: number | string | Email = JSON.parse(line);
        if (typeof said === 'number') started(said);
        if (typeof said === 'object') this.inbox.push(said);
      });
      child.once('error', failed);
      child.once('exit', () =>
        failed(new Error(`Can't run ${script}. It needs python3-aiosmtpd.`)),
      );
    });
    this.url = `smtp://127.0.0.1:${port}`;
  }

  async stop() {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill();
    await once(child, 'exit');
  }

  /** Waits for an email whose text matches, and takes it out of the inbox. */
  async take(to: string, pattern: RegExp): Promise<Email> {
    const find = () =>
      this.inbox.findIndex((email) => email.to.includes(to) && pattern.test(email.text));
    await expect.poll(find, { message: `An email to ${to} with ${pattern}` }).not.toBe(-1);
    return this.inbox.splice(find(), 1)[0];
  }

  /** Waits for an email with a link to one of the app's pages, and gives the link. */
  async link(to: string, page: string): Promise<string> {
    const pattern = new RegExp(`http\\S+/${page}\\?\\w+=[\\w-]+`);
    return pattern.exec((await this.take(to, pattern)).text)?.[0] ?? '';
  }
}

/** Forecasts mild, damp days, but for the nights in `lows`. Its clock is UTC. */
export class ScriptedWeather {
  url = '';
  /** By the morning on which the night ends. */
  lows: Record<string, number | null> = {};
  isDown = false;
  readonly requests: URL[] = [];

  private readonly server = createServer((request, response) => {
    this.requests.push(new URL(request.url ?? '', this.url));
    response.writeHead(this.isDown ? 503 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(this.isDown ? { error: true, reason: 'Down' } : this.forecast()));
  });

  /** With no hours, a night's low is its day's. */
  private forecast() {
    const today = new Date().toISOString().slice(0, 10);
    const time = Array.from({ length: 14 }, (_, index) => daysAfter(today, index - 7));
    const daily = {
      time,
      temperature_2m_min: time.map((day) => (day in this.lows ? this.lows[day] : 15)),
      temperature_2m_max: time.map((_, index) => 22 + (index % 3)),
      precipitation_sum: time.map((_, index) => [0, 0, 0.3, 12][index % 4]),
      et0_fao_evapotranspiration: time.map(() => 2),
      weather_code: time.map((_, index) => [0, 2, 3, 61][index % 4]),
    };
    return { utc_offset_seconds: 0, daily };
  }

  async start() {
    this.url = `http://127.0.0.1:${await listen(this.server)}`;
  }

  stop = () => close(this.server);
}

interface Notification {
  topic: string;
  title: string;
  message: string;
}

export class ScriptedNtfy {
  url = '';
  isDown = false;
  readonly published: Notification[] = [];

  private readonly server = createServer(async (request, response) => {
    const notification = (await json(request)) as Notification;
    if (!this.isDown) this.published.push(notification);
    response.writeHead(this.isDown ? 503 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(this.isDown ? { error: 'Down' } : notification));
  });

  async start() {
    this.url = `http://127.0.0.1:${await listen(this.server)}`;
  }

  stop = () => close(this.server);
}
