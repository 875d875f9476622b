export { init, update } from './commands';
export { InstallError } from './ledger';
