import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SKILLS } from '../../../shared/protocol/bot-skill.ts';
import type { Command } from '../../../shared/protocol/messages.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../shared/protocol/names.ts';
import { isolated, t } from '../../i18n/index.ts';
import { Badge } from '../parts/badge.tsx';
import { Button, IconButton } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { TextField } from '../parts/fields.tsx';
import { send } from '../state/connection.ts';
import { editedPlayerId, isCouch, localPlayers } from '../state/couch.ts';
import { changeProfile } from '../state/couch-profiles.ts';
import { friendlyName } from '../state/friendly-name.ts';
import { askToKick } from '../state/questions.ts';
import { type MemberView, playersOf, type RoomView } from '../state/room-view.ts';
import { CouchOptions } from './couch-controls.tsx';

const COLOURS = [0, 1, 2, 3, 4, 5, 6, 7] as const;

function sendThen(command: Command, close: () => void): () => void {
  return () => {
    send(command);
    close();
  };
}

export function AddBot(): VNode {
  return (
    <DialogButton look="quiet" icon="plus" label={t('lobby.addBot')}>
      {(close) => (
        <>
          <p class="muted">{t('skill.note')}</p>
          {SKILLS.map((skill) => (
            <Button key={skill} icon="bot" onClick={sendThen({ type: 'addBot', skill }, close)}>
              {t(`skill.${skill}`)}
            </Button>
          ))}
        </>
      )}
    </DialogButton>
  );
}

/** Its label holds a number and not the name, so that no name can make it pass for another control. */
export function ManageMember({ member, number }: { member: MemberView; number: number }): VNode {
  const memberId = member.id;
  const title = member.role === 'screen' ? t('lobby.screen') : isolated(member.name);
  return (
    <DialogButton look="icon" icon="more" label={t('member.manage', { number })} title={title}>
      {(close) => (
        <>
          {member.canMakeHost && (
            <Button icon="crown" onClick={sendThen({ type: 'makeHost', memberId }, close)}>
              {t('member.makeHost')}
            </Button>
          )}
          <Button
            look="danger"
            icon="leave"
            onClick={() => {
              close();
              if (member.isBot) send({ type: 'remove', memberId });
              else askToKick(member);
            }}
          >
            {t(member.isBot ? 'member.remove' : 'member.kick')}
          </Button>
        </>
      )}
    </DialogButton>
  );
}

/** A couch player's own gamepad opens it too. */
export function EditSelf({ room, you, number }: { room: RoomView; you: MemberView; number: number }): VNode {
  const show = (id: string | undefined): void => {
    editedPlayerId.value = id;
  };
  const close = (): void => {
    if (editedPlayerId.value === you.id) show(undefined);
  };
  useEffect(() => close, []);
  const label = isCouch.value ? t('couch.edit', { number }) : t('member.edit');
  return (
    <>
      <IconButton icon="pencil" label={label} aria-haspopup="dialog" onClick={() => show(you.id)} />
      {editedPlayerId.value === you.id && (
        <Dialog title={isCouch.value ? isolated(you.name) : label} wide={isCouch.value} onClose={close}>
          <SelfForm room={room} you={you} close={close} />
        </Dialog>
      )}
    </>
  );
}

function SelfForm({ room, you, close }: { room: RoomView; you: MemberView; close(): void }): VNode {
  const [name, setName] = useState(you.name);
  const newName = useRef('');
  const type = (typed: string): void => {
    setName(typed);
    newName.current = typed === you.name ? '' : typed.trim();
  };
  const takeTypedName = (): string => {
    const typed = newName.current;
    newName.current = '';
    return typed && cleanName(typed);
  };
  // However the dialog is closed, what was typed counts.
  useEffect(() => () => rename(you, takeTypedName()), []);
  const worn = playersOf(room).filter((player) => player.id !== you.id && !player.isBot);
  const couchPlayer = isCouch.value && localPlayers.value.find(({ member }) => member.id === you.id);

  const look = (
    <>
      {you.role === 'player' && (
        <fieldset class="field">
          <legend>{t('member.colour')}</legend>
          <div class="swatches">
            {COLOURS.map((colour) => (
              <label key={colour}>
                <input
                  type="radio"
                  class="cover"
                  name="colour"
                  checked={colour === you.colour}
                  disabled={worn.some((player) => player.colour === colour)}
                  onChange={() => send({ type: 'colour', from: you.id, colour })}
                />
                <span>
                  <Badge colour={colour} />
                  {t(`colour.${colour}`)}
                </span>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <div class="with-button">
        <TextField label={t('member.name')} value={name} data-limit={MAX_NAME_LENGTH} onChange={type} onEnter={close} />
        <IconButton icon="dice" label={t('home.otherName')} onClick={() => type(friendlyName())} />
      </div>
    </>
  );
  return (
    <>
      {couchPlayer ? (
        <div class="couch-columns">
          <div class="stack">{look}</div>
          <CouchOptions room={room} player={couchPlayer} takeTypedName={takeTypedName} close={close} />
        </div>
      ) : (
        look
      )}
      <Button look="primary" onClick={close}>
        {t('member.done')}
      </Button>
    </>
  );
}

function rename({ id, player }: MemberView, name: string): void {
  if (!name) return;
  changeProfile(player, { name });
  send({ type: 'rename', from: id, name });
}
