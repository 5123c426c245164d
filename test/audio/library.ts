// Every sound effect and tune of every game, found by where they are exported.
const modules = import.meta.glob(
  [
    '../../client/audio/{sound-effects,menu-tune}.ts',
    '../../client/games/*/{sounds,music}.ts',
    '../../client/shooter/{fight/sounds,music/*-tunes}.ts',
  ],
  {
    eager: true,
  },
);

function collect(hasKey: string) {
  const found = new Map();
  const search = (name: string, value: unknown) => {
    if (typeof value !== 'object' || value === null) return;
    if (hasKey in value) found.set(name, value);
    else for (const [key, inner] of Object.entries(value)) search(`${name}.${key}`, inner);
  };
  for (const [path, exports] of Object.entries(modules)) search(path.split('/').at(-2), exports);
  return found;
}

export const allEffects = collect('tones');
export const allTunes = collect('sections');
