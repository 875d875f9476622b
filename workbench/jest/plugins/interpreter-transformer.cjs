require('esbuild-register');
module.exports = require('../interpreter-transformer').transformer;
