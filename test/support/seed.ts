import fc from 'fast-check';

// One fixed seed keeps property tests repeatable; SEED=n explores other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 8) });
