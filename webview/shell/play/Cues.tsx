import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../src/primitives/words';
import { announce } from '../../kit/announcer';
import { keyLabel } from '../../kit/controls/Keys';
import type { Cue } from '../../kit/game-view';
import { usePreferences } from '../../kit/preferences';
import type { Sound } from '../../kit/tones';
import type { LiveRun } from '../run/live-run';
import { SpeakerContext } from '../sound/speaker';

const BANNER_MS = 1400;
const BRIEF_BANNER_MS = 450;

/** A browser sets its audio up at the first sound, which would hold up a frame of play. */
const WARM_UP: Sound = [
  { wave: 'sine', hertz: 440, slideTo: 220, seconds: 0.01, volume: 0 },
  { wave: 'noise', hertz: 440, seconds: 0.01, volume: 0 },
];

interface Banner {
  readonly words: NonNullable<Cue['banner']>;
  readonly isBrief?: boolean;
}

/** What a run sounds like, what a screen reader hears of it, and the words that show over its board. */
export function Cues({ run }: { readonly run: LiveRun }): JSX.Element | null {
  const speaker = useContext(SpeakerContext);
  const preferences = usePreferences();
  const [banner, setBanner] = useState<Banner>();

  const isPlaying = run.phase.value === 'playing';

  useEffect(() => speaker?.prepare(run.view.music), [run, speaker]);
  useEffect(() => {
    if (isPlaying) speaker?.play(WARM_UP);
  }, [isPlaying, speaker]);
  useLayoutEffect(() => {
    const perform = ({ sound, say, banner: words }: Cue = {}): void => {
      // Setting a sound up takes as long as painting, so it waits until the frame is done.
      if (sound) {
        setTimeout(() => {
          if (run.phase.peek() !== 'paused') speaker?.play(sound);
        });
      }
      if (say) announce(say);
      if (words) setBanner({ words });
    };
    const stopListening = run.onEvent((event, state) => perform(run.view.cue(event, state)));
    const boardCues = run.requests.cue.event(perform);
    const stopFollowing = run.phase.subscribe((phase) => {
      speaker?.setMusic(phase === 'playing' ? run.view.music : undefined);
      if (phase === 'paused') speaker?.silence();
      setBanner(undefined);
    });
    let before = run.countIn.kind.peek();
    const stopCounting = run.countIn.kind.subscribe((kind) => {
      if (before === 'race' && !kind && run.phase.peek() === 'playing')
        setBanner({ words: [t('Go')], isBrief: true });
      before = kind;
    });
    return () => {
      stopCounting();
      stopListening();
      boardCues.dispose();
      stopFollowing();
      speaker?.silence();
    };
  }, [run, speaker]);
  // The setting outlasts the game, so a key that is hit by accident must not pass unnoticed.
  useLayoutEffect(
    () =>
      run.keys.switched.subscribe((switched) => {
        if (!switched || preferences.get(switched.setting)) return setBanner(undefined);
        const words = [
          t('{label} off', { label: switched.setting.label }),
          t('Press {key} to undo', { key: keyLabel(switched.code) }),
        ] as const;
        setBanner({ words });
        announce(words.join('. '));
      }),
    [run, preferences],
  );
  useLayoutEffect(() => {
    const timer =
      banner && setTimeout(() => setBanner(undefined), banner.isBrief ? BRIEF_BANNER_MS : BANNER_MS);
    return () => clearTimeout(timer);
  }, [banner]);

  if (run.countIn.kind.value) {
    return (
      <div class={`count-in ${run.countIn.kind.value}`} aria-hidden="true">
        {t('Ready')}
      </div>
    );
  }
  if (!banner) return null;
  const [headline, detail] = banner.words;
  // The key makes a new banner replay its entrance, though its words are the same.
  return (
    <div key={banner} class="banner" aria-hidden="true">
      <strong>{headline}</strong>
      {detail && <span>{detail}</span>}
    </div>
  );
}
