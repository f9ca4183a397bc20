import { startPage } from '../../../webview/standalone/start';
import packs from 'site:packs';
import { builtInPacksOnly } from '../../../src/arcade/platform/pack-files';
import { makeBackup } from '../../../src/arcade/backups';
import { GAME_IDS } from '../../../src/games/catalog';
import { Emitter } from '../../../src/primitives/emitter';
import { EDITOR_COMMANDS } from '../../../src/protocol/to-host';
import { readShared } from '../../../src/sharing/pasted-text';
import { NOTHING_SHOWN } from '../../../src/waiting/shown';

/** The team's folder is in the test's process, so that several players can share it. */
const drive = {
  id: 'drive',
  label: 'drive',
  isInRepository: false,
  idOf: (name) => `drive:/${name}`,
  ...Object.fromEntries(
    ['list', 'stampOf', 'read', 'has', 'write'].map((method) => [
      method,
      (...given) => callDrive(method, given),
    ]),
  ),
};

/** Starts the page with the editor's buttons, a team's folder, workspace packs and a list of jobs. */
export async function start() {
  const workChanged = new Emitter();
  const showWork = (shown) => {
    work.shown = { ...work.shown, ...shown };
    workChanged.fire();
  };
  const work = {
    shown: NOTHING_SHOWN,
    onDidChange: workChanged.event,
    dismiss: (ids) => showWork({ notices: work.shown.notices.filter(({ id }) => !ids.includes(id)) }),
    show: async () => {},
    dismissJob: () => {},
    showJob: async () => {},
    ignore: async () => {},
  };
  const commandsRun = [];
  const commands = [...EDITOR_COMMANDS, 'chooseTeamFolder'];
  const { arcade, surface } = await startPage({
    packFiles: {
      ...builtInPacksOnly((name) => packs[name]),
      found: Object.entries(staged.packs).map(([path, text]) => ({
        uri: `workspace:/${path}`,
        path,
        content: { text },
      })),
    },
    replayFiles: {
      read: async (id) => {
        const name = id.replace('drive:/', '');
        return { name, reading: await drive.read(name) };
      },
    },
    commands: Object.fromEntries(commands.map((name) => [name, () => commandsRun.push(name)])),
    waiting: { work },
    team: {
      folders: { chosen: async () => [drive], inWorkspace: () => [], pick: async () => undefined },
      askName: async () => '',
    },
  });
  globalThis.harness = {
    arcade,
    surface,
    commandsRun,
    showWork,
    play: (line) => surface.go({ place: 'challenge', ...readShared(line, GAME_IDS) }),
    backup: async () => JSON.parse((await makeBackup(arcade)).text),
  };
}
