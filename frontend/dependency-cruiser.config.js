// Holds the web app's imports to one direction. `npm run lint` checks them, type imports included.
import { readdirSync } from 'node:fs';

/**
 * For each folder that has several subfolders, their order: each may import only those after it.
 * An order leaves no room for a circle, however many folders it would pass through.
 */
const ORDER = {
  src: ['apiDocs', 'pages', 'features', 'model', 'ui', 'api'],
  'src/pages': [
    'plan',
    'season',
    'records',
    'plants',
    'publicPlan',
    'gardenFrame',
    'gardenList',
    'accounts',
  ],
  'src/features': [
    'files',
    'assistant',
    'planYear',
    'plan',
    'season',
    'reminders',
    'records',
    'gardenSettings',
    'accounts',
    'history',
    'plants',
    'shell',
    'outbox',
    'commandPalette',
  ],
  'src/features/files': ['importing', 'printing'],
  'src/features/assistant': ['goalLoop', 'chat', 'suggestions'],
  'src/features/planYear': ['applied', 'preview', 'crops', 'ground', 'wishes'],
  'src/features/plan': [
    'list',
    'timeline',
    'objects',
    'planting',
    'toolbar',
    'sun',
    'weather',
    'canvas',
    'checks',
    'days',
    'fields',
  ],
  'src/features/plan/canvas': ['tiles', 'paint', 'tools'],
  'src/features/season': ['year', 'week', 'weather', 'calendar', 'sowing'],
  'src/features/records': ['journal', 'harvests', 'seeds', 'fields'],
  'src/features/accounts': ['admin', 'settings', 'signIn', 'sharing'],
  'src/model': [
    'device',
    'writes',
    'view',
    'weather',
    'season',
    'records',
    'plants',
    'history',
    'garden',
    'sync',
    'commands',
    'replica',
    'edits',
    'plan',
    'wording',
    'measure',
    'addresses',
    'time',
  ],
};

function subfoldersOf(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/** The rules that hold `folder`, and every folder below it, to `ORDER`. */
function rulesFor(folder) {
  const subfolders = subfoldersOf(folder);
  const order = ORDER[folder] ?? subfolders.slice(0, 1);
  const rules = [];

  for (const name of subfolders) {
    const place = order.indexOf(name);
    if (place === -1) {
      throw new Error(`Give ${folder}/${name} a place in ORDER, in dependency-cruiser.config.js.`);
    }
    if (place === 0) continue;
    rules.push({
      name: 'folder-order',
      comment: `In ${folder}, imports run one way: ${order.join(' → ')}.`,
      severity: 'error',
      from: { path: `^${folder}/${name}/` },
      to: { path: `^${folder}/(${order.slice(0, place).join('|')})/` },
    });
  }

  if (subfolders.length > 0) {
    rules.push({
      name: 'no-import-from-above',
      comment: `The files in ${folder} may import its subfolders, but not the other way round.`,
      severity: 'error',
      from: { path: `^${folder}/[^/]+/` },
      to: { path: `^${folder}/[^/]+$` },
    });
  }

  for (const name of subfolders) rules.push(...rulesFor(`${folder}/${name}`));
  return rules;
}

export default {
  forbidden: [
    ...rulesFor('src'),
    {
      name: 'no-circle-of-files',
      comment: 'Move what both files need into a third, or pass it in.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: '^src/',
    tsPreCompilationDeps: true,
  },
};
