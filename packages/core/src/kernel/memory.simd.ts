// Each view is an object at address 0 whose index operators compile to one load or store.

export type int = i32;

@final
@unmanaged
class Doubles {
  /** @inline */
  @operator('[]')
  get(index: i32): f64 {
    return load<f64>(index << 3);
  }

  /** @inline */
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f64>(index << 3, value);
  }
}

@final
@unmanaged
class Floats {
  /** @inline */
  @operator('[]')
  get(index: i32): f64 {
    return <f64>load<f32>(index << 2);
  }
}

@final
@unmanaged
class Ints {
  /** @inline */
  @operator('[]')
  get(index: i32): i32 {
    return load<i32>(index << 2);
  }

  /** @inline */
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i32>(index << 2, value);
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

/** @inline */
export function toInt(value: f64): i32 {
  return <i32>value;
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
export function oneIf(condition: bool): i32 {
  return <i32>condition;
}
