import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeBoardCode } from '../../src/engine/formats/boardCode';
import { readChallenge } from '../../src/engine/formats/challenge';
import { readGameFile } from '../../src/engine/formats/gameFile';
import { writeGameFile } from '../../src/engine/formats/minesweeperFile';
import { sizeOf } from '../../src/engine/rules/layout';
import { measure, threeBV } from '../../src/engine/records/metrics';
import { zini } from '../../src/engine/records/zini';
import { divideTime } from '../../src/engine/review/timeSpent';
import { checkRecording } from '../../src/engine/rules/recording';
import { GameError } from '../../src/engine/core/error';

interface Sample {
  file: string;
  format: string;
  width: number;
  height: number;
  mines: number;
  minesAt: number[];
  threeBV: number;
  seconds: number | null;
  result: string | null;
}

const PLAYERS: Record<string, string | undefined> = {
  'beginner-1.avf': 'Wang Jianing G15208',
  'beginner-1.rawvf': 'Flop893',
  'beginner-marks-1.avf': '中文_English',
  'beginner-preflags-1.rmv': 'Thomas Kolar',
  'custom-1.avf': '王嘉宁',
  'custom-1.evf': 'Pu Tian Yi(Hu Bei)',
  'expert-1.avf': 'Wang Jianing G01825',
  'expert-1.evf': 'Szymon_M',
  'expert-1.mvf': 'Zhang Shen Jia(China)',
  'expert-1.rmv': '王嘉宁',
  // A known miss: this is Murański in Windows-1250, where ń is the byte that Windows-1252 has for ñ.
  'expert-2.mvf': 'Kamil Murañski',
  'expert-lost-1.avf': 'Flop',
  'intermediate-lost-1.rawvf': '双击设置姓名',
};

const folder = join(process.env.REFERENCE_FOLDER ?? '../shared', 'formats');
const samples: Sample[] = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
const readFrom = (part: string, file: string) => readGameFile(readFileSync(join(folder, part, file)), file);

describe('the community’s files', () => {
  it('has expected values for every sample', () => {
    assert.deepEqual(samples.map(({ file }) => file).sort(), readdirSync(join(folder, 'samples')).sort());
  });

  it('gives the published clicks and ZiNi of expert-1.avf', () => {
    const { layout, recording, clicks } = readFrom('samples', 'expert-1.avf');
    const { leftClicks, rightClicks, chords } = measure(recording!);
    assert.deepEqual([clicks, leftClicks, rightClicks, chords, zini(layout)], [151, 126, 11, 14, 96]);
  });

  for (const sample of samples) {
    describe(sample.file, () => {
      const bytes = readFileSync(join(folder, 'samples', sample.file));
      const read = () => readGameFile(bytes, sample.file);

      it('plays to its size, mines, 3BV, time, result and player', () => {
        const { format, layout, seconds, result, player } = read();
        assert.equal(format, sample.format.toUpperCase());
        assert.deepEqual(sizeOf(layout), { width: sample.width, height: sample.height, mines: sample.mines });
        assert.deepEqual(layout.minesAt, sample.minesAt);
        assert.equal(threeBV(layout), sample.threeBV);
        assert.equal(seconds ?? null, sample.seconds);
        assert.equal(result ?? null, sample.result);
        assert.equal(player, PLAYERS[sample.file]);
      });

      it('reads the same under any other name', () => {
        const file = read();
        for (const ending of new Set(['txt', 'minesweeper', ...samples.map(({ format }) => format)]))
          assert.deepEqual(readGameFile(bytes, `game.${ending}`), file);
      });

      it('can be shared as a code, and saved in our format', () => {
        const { layout, start, recording, result, player } = read();
        assert.deepEqual(readChallenge(writeBoardCode(layout, start)).layout, layout);
        if (!recording) return;
        checkRecording(recording);
        const saved = readGameFile(writeGameFile({ ...recording, player }), 'game.minesweeper');
        assert.deepEqual([saved.recording, saved.result, saved.player], [recording, result, player]);
      });

      it('is cut short, or has its whole game, wherever a download stopped', () => {
        const whole = read().recording;
        const readUpTo = (end: number) => readGameFile(Uint8Array.from(bytes).fill(0, end), sample.file);
        // The one board file is too small to tell from a damaged one.
        assert.throws(() => readUpTo(bytes.length >> 1), { message: whole ? /cut short/ : /same cell/ });
        for (let zeros = 37; zeros < bytes.length - 40; zeros = Math.ceil(zeros * 1.2)) {
          try {
            assert.deepEqual(readUpTo(bytes.length - zeros).recording, whole);
          } catch (error) {
            assert.match(String(error), /cut short/, `${zeros} zeros`);
          }
        }
      });

      it('is refused, or is unfinished, when cut in half', () => {
        let outcome: unknown;
        try {
          outcome = readGameFile(bytes.subarray(0, bytes.length >> 1), sample.file).result;
        } catch (error) {
          outcome = error instanceof GameError ? error.message : error;
        }
        assert.match(String(outcome), /^unfinished$|cut short/);
      });
    });
  }
});

describe('the hard cases', () => {
  const won = { result: 'won', seconds: 1.5 };
  const CASES = {
    'superclick.rawvf': { ...won, clicks: 4, wasted: 0 },
    'right-first-chord.rawvf': { ...won, clicks: 4, wasted: 0 },
    'no-mines-line.rawvf': { ...won, clicks: 4, layout: { width: 3, height: 3, minesAt: [0, 8] } },
    'late-left-release.rawvf': won,
    'rev7-time-marker.rawvf': won,
    'name-cp1252.rawvf': { player: 'Jürgen Müller' },
    'name-cp1251.rawvf': { player: 'Иван Петров' },
    'name-gbk-also-valid-utf8.rawvf': { player: '小毛' },
  };

  it('has a right value for every case', () => {
    const known = [...Object.keys(CASES), 'not-a-replay.mvf', 'README.md'];
    assert.deepEqual(known.sort(), readdirSync(join(folder, 'cases')).sort());
  });

  for (const [name, expected] of Object.entries(CASES)) {
    it(name, () => {
      const file = readFrom('cases', name);
      const wasted = divideTime(file.recording!).split.counts.wastedClicks;
      const found = { ...file, wasted };
      assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected);
    });
  }

  it('not-a-replay.mvf', () =>
    assert.throws(() => readFrom('cases', 'not-a-replay.mvf'), { message: /no known replay/ }));
});
