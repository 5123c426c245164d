import type { VNode } from 'preact';
import { sound } from '../../audio/sound.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { LANGUAGE_TAGS, languageName } from '../../i18n/choose.ts';
import { language, t } from '../../i18n/index.ts';
import { optional } from '../../platform/optional.ts';
import { settings } from '../../platform/settings.ts';
import { Button } from '../parts/button.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Select, SettingSwitch, Slider, setter } from '../parts/fields.tsx';
import { SilentSwitchHint } from '../parts/silent-switch.tsx';
import { KeyBindingsEditor } from './key-bindings.tsx';

export function SettingsButton({ look = 'icon' }: { look?: 'icon' | 'plain' }): VNode {
  return (
    <DialogButton look={look} icon="settings" label={t('settings.title')}>
      {() => <Settings />}
    </DialogButton>
  );
}

/** It shows the next language in that language, so that someone who cannot read this one finds it. */
export function LanguageButton(): VNode {
  const next = LANGUAGE_TAGS[(LANGUAGE_TAGS.indexOf(language.value.tag) + 1) % LANGUAGE_TAGS.length] ?? '';
  return (
    <Button icon="globe" lang={next} translate={false} onClick={() => setter(settings.language)(next)}>
      {languageName(next)}
    </Button>
  );
}

function Settings(): VNode {
  const couldBeInstalled = !document.fullscreenEnabled && optional(() => matchMedia('(display-mode: browser)').matches);
  return (
    <>
      <div>
        <Slider
          label={t('settings.music')}
          value={settings.musicVolume.value}
          onChange={setter(settings.musicVolume)}
        />
        <Slider
          label={t('settings.effects')}
          value={settings.effectsVolume.value}
          onChange={(volume) => {
            settings.effectsVolume.value = volume;
            sound.play(soundEffects.pickup);
          }}
        />
        <SilentSwitchHint />
        <SettingSwitch label={t('settings.shake')} setting={settings.shake} />
        <SettingSwitch label={t('settings.flashes')} setting={settings.flashes} />
        <SettingSwitch label={t('settings.reducedMotion')} setting={settings.reducedMotion} />
        {'vibrate' in navigator && <SettingSwitch label={t('settings.vibration')} setting={settings.vibration} />}
      </div>
      <Select
        label={t('settings.language')}
        value={language.value.tag}
        choices={LANGUAGE_TAGS.map((tag) => ({ value: tag, label: languageName(tag), isName: true }))}
        onChange={setter(settings.language)}
      />
      <DialogButton icon="pencil" label={t('settings.keys')}>
        {() => <KeyBindingsEditor />}
      </DialogButton>
      {couldBeInstalled && <p class="muted">{t('settings.homeScreen')}</p>}
    </>
  );
}
