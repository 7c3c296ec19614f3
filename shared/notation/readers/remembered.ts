const MOST = 1000;

/** Keeps a function's latest answers. A long list of boards is made of a few dozen different rows. */
export function remembered<Value>(valueOf: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    const known = values.get(text);
    if (known !== undefined) return known;
    if (values.size === MOST) values.clear();
    const value = valueOf(text);
    values.set(text, value);
    return value;
  };
}
