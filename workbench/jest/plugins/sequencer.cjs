module.exports = require('../../build/load.cjs')('jest/sequencer.ts').LongestFirst;
