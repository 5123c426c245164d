import type { VNode } from 'preact';
import { isolated, t } from '../../i18n/index.ts';
import { couchNews, localPlayers } from '../state/couch.ts';
import type { MemberView } from '../state/room-view.ts';
import { Badge } from './badge.tsx';
import { Alert } from './notice.tsx';

export interface CouchNotice {
  readonly type: 'unplugged' | 'refused' | 'news';
  readonly content: VNode;
}

/** Whose gamepad is missing, and who has just joined or left at this screen. */
export function couchNotices(): CouchNotice[] {
  const news = couchNews.value;
  const unplugged = localPlayers.value.filter(({ isUnplugged }) => isUnplugged).map(({ member }) => member);
  const notices: CouchNotice[] = [];
  const add = (type: CouchNotice['type'], text: string, members: readonly MemberView[] = []): void => {
    notices.push({ type, content: addressedTo(members, text) });
  };
  if (unplugged.length > 0) add('unplugged', t('couch.unplugged', { name: namesOf(unplugged) }), unplugged);
  if (news?.type === 'refused') add('refused', t(`couch.refused.${news.problem}`));
  else if (news?.type === 'sparePad') add('news', t('couch.hint.sparePad'));
  else if (news) add('news', t(`couch.${news.type}`, { name: namesOf([news.member]) }), [news.member]);
  return notices;
}

/** In a match the status line has them, since a banner would cover the field. */
export function CouchBanners(): VNode {
  return (
    <>
      {couchNotices().map(({ type, content }) =>
        type === 'refused' ? (
          <Alert key={type}>{content}</Alert>
        ) : (
          <p key={type} class={`couch-notice ${type}`} role="status">
            {content}
          </p>
        ),
      )}
    </>
  );
}

/** The text, after the badges of those whom it is for. */
export function addressedTo(members: readonly MemberView[], text: string): VNode {
  return (
    <span>
      {members.map(({ id, role, colour }) => role === 'player' && <Badge key={id} colour={colour} />)}
      {text}
    </span>
  );
}

function namesOf(members: readonly MemberView[]): string {
  return members.map(({ name }) => isolated(name)).join(', ');
}
