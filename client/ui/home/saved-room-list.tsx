import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isolated, t } from '../../i18n/index.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { checkSavedRooms, forgetRoom, savedRooms } from '../state/saved-rooms.ts';

/** The kept rooms that this browser has been in. */
export function SavedRoomList({ onEnter }: { onEnter(link: string): void }): VNode | null {
  useEffect(() => void checkSavedRooms(), []);
  if (savedRooms.value.length === 0) return null;
  return (
    <div class="saved-rooms">
      <h2 class="caption">{t('kept.list')}</h2>
      <ul aria-label={t('kept.list')}>
        {savedRooms.value.map(({ link, name, isDead }) => (
          <li key={link}>
            {isDead ? (
              <>
                <div>
                  <bdi translate={false}>{name}</bdi>
                  <p class="muted">{t('kept.dead')}</p>
                </div>
                <IconButton
                  icon="close"
                  label={t('kept.forget', { name: isolated(name) })}
                  onClick={() => forgetRoom(link)}
                />
              </>
            ) : (
              <Button icon="flag" onClick={() => onEnter(link)}>
                <bdi translate={false}>{name}</bdi>
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
