import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { nameOnRun } from '../../../src/menus/listing';
import { t } from '../../../src/primitives/words';
import { finishedAttempt } from '../../../src/records/daily';
import { earnsRow } from '../../../src/records/scoring';
import { POST_DAILIES } from '../../../src/settings/general';
import { challengeMessage, dailyMessage } from '../../../src/sharing/lines';
import { Icon } from '../../kit/Icon';
import { SettingField } from '../options/SettingField';
import { useShell } from '../state/hooks';
import { senderOf } from '../state/sender';
import type { Ended } from './Standing';

interface ShareProps extends Ended {
  readonly hasReplay: boolean;
  /** How often the player has asked to share. */
  readonly presses: number;
}

/** Copies the result's message and shows it. The name is in the link, so a new name copies it again. */
export function Share({ run, outcome, hasReplay, presses }: ShareProps): JSX.Element {
  const { host } = useShell();
  const { descriptor } = run.view;
  const { id, plan, seed = 0 } = run.header;
  const listing = host.listing.value;
  const [isCopied, setCopied] = useState<boolean>();
  const [postStatus, setPostStatus] = useState<string>();
  const { dailies } = listing.scores;
  const attempt = finishedAttempt(dailies[plan.game], plan.challenge?.day ?? '');
  const name = nameOnRun(listing, id);
  const sender = { ...senderOf(host), name };
  const text =
    attempt?.id === id
      ? dailyMessage(descriptor, attempt, dailies, sender, plan.rival)
      : challengeMessage(descriptor, { plan, seed, outcome }, listing.packs, sender);

  const [heading, ...lines] = text.split('\n');
  const latest = useRef(text);
  latest.current = text;
  useLayoutEffect(() => {
    void host.requests.ask('copy', { text: latest.current }).then((answer) => setCopied(Boolean(answer)));
  }, [host, presses, name]);

  const canPost = host.hasTeamFolders.value && hasReplay && earnsRow(outcome.result);
  function post(): void {
    void host.requests.ask('post', { id }).then(setPostStatus);
  }
  return (
    <div class="ending-share">
      <p role="status">
        {isCopied && (
          <>
            <Icon name="check" />{' '}
            {name ? t('Copied. Paste it in your chat.') : t('Copied without your name.')}
          </>
        )}
      </p>
      <blockquote class="ending-message">
        {/* The link is long, and is shown only if it has to be copied by hand. */}
        {isCopied === false ? (
          text
        ) : (
          <>
            <span class="ending-message-heading">{heading}</span>
            {lines.slice(0, -1).join('\n')}
          </>
        )}
      </blockquote>
      {canPost && <button onClick={post}>{t('Post to Team')}</button>}
      {attempt?.id === id && host.hasTeamFolders.value && (
        <SettingField
          of={POST_DAILIES}
          onSwitch={(isOn) => {
            if (isOn && canPost) post();
          }}
        />
      )}
      {canPost && (
        <p class="muted" role="status">
          {postStatus}
        </p>
      )}
    </div>
  );
}
