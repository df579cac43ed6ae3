// Each view is an object at address 0 whose index operators compile to one load or store. The build turns
// `view[row + FIELD]` into `view.startingAt(row)[FIELD]`, in which the field is an offset that costs nothing.

export type int = i32;

@final
@unmanaged
class Doubles {
  /** @inline */
  startingAt(index: i32): Doubles {
    return changetype<Doubles>(index << 3);
  }

  /** @inline */
  @operator('[]')
  get(index: i32): f64 {
    return load<f64>(changetype<usize>(this) + (index << 3));
  }

  /** @inline */
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f64>(changetype<usize>(this) + (index << 3), value);
  }
}

@final
@unmanaged
class Floats {
  /** @inline */
  startingAt(index: i32): Floats {
    return changetype<Floats>(index << 2);
  }

  /** @inline */
  @operator('[]')
  get(index: i32): f64 {
    return <f64>load<f32>(changetype<usize>(this) + (index << 2));
  }

  /** @inline */
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f32>(changetype<usize>(this) + (index << 2), <f32>value);
  }
}

@final
@unmanaged
class Ints {
  /** @inline */
  startingAt(index: i32): Ints {
    return changetype<Ints>(index << 2);
  }

  /** @inline */
  @operator('[]')
  get(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 2));
  }

  /** @inline */
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + (index << 2), value);
  }
}

@final
@unmanaged
class Bytes {
  /** @inline */
  @operator('[]')
  get(index: i32): i32 {
    return load<u8>(index);
  }

  /** @inline */
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<u8>(index, value);
  }
}

export const doubles = changetype<Doubles>(0);
export const floats = changetype<Floats>(0);
export const ints = changetype<Ints>(0);
export const bytes = changetype<Bytes>(0);

/** A cast would check its range at length. Added to this number, an integer is left in the low bits. @inline */
export function toInt(value: f64): i32 {
  return <i32>reinterpret<i64>(trunc(value) + 6755399441055744.0);
}

// The vector forms are one instruction with no branch, and treat NaN as the twin's comparisons do.

/** @inline */
export function smaller(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

/** @inline */
export function larger(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

/** @inline */
export function countBits(mask: i32): i32 {
  return popcnt(mask);
}

/** @inline */
export function lowestBit(mask: i32): i32 {
  return ctz(mask);
}

/** @inline */
export function copyDoubles(from: i32, to: i32, count: i32): void {
  for (let i = 0; i < count; i++) store<i64>((to + i) << 3, load<i64>((from + i) << 3));
}

/** @inline */
export function oneIf(condition: bool): i32 {
  return <i32>condition;
}

/** @inline */
export function copyPoint(from: i32, to: i32): void {
  v128.store(to << 3, v128.load(from << 3));
  store<i64>(to << 3, load<i64>(from << 3, 16), 16);
}

/** @inline */
export function copyLine(from: i32, to: i32): void {
  const a = v128.load(from << 3);
  const b = v128.load(from << 3, 16);
  const c = v128.load(from << 3, 32);
  const d = v128.load(from << 3, 48);
  v128.store(to << 3, a);
  v128.store(to << 3, b, 16);
  v128.store(to << 3, c, 32);
  v128.store(to << 3, d, 48);
}
