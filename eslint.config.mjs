import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (message, ...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

const NO_PRESENT_TIME = {
  selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
  message: 'Take the time as an argument.',
};

export default defineConfig(
  { ignores: ['dist', 'site', '.vscode-test', 'test-output'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['test/**/*.ts'],
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['{src,webview,scripts}/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-imports': [
        'error',
        { fixStyle: 'inline-type-imports', disallowTypeAnnotations: false },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'max-lines': ['error', 300],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/arcade/**', 'src/host/**', 'src/extension.ts'],
    rules: {
      ...forbidImports('The core is pure.', 'vscode', 'node:*', 'preact', '**/host/**', '**/webview/**'),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from the generator in the state.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
      'no-restricted-syntax': ['error', NO_PRESENT_TIME],
    },
  },
  {
    files: ['src/{games,runs,contract,primitives}/**/*.ts'],
    ignores: ['src/games/*/pack/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        NO_PRESENT_TIME,
        {
          selector:
            'BinaryExpression[operator="**"], MemberExpression[object.name="Math"][property.name=/^(a?(sin|cos|tan)|pow|hypot|exp|log|cbrt)/]',
          message: 'Engines round this differently, so a recording would not replay. See exact-math.ts.',
        },
      ],
    },
  },
  {
    files: ['src/host/**/*.ts', 'src/extension.ts'],
    rules: forbidImports('The host also runs in a browser, apart from the views.', 'node:*', '**/webview/**'),
  },
  {
    files: ['webview/**/*.{ts,tsx}'],
    plugins: { hooks },
    rules: {
      ...forbidImports('A webview reaches the host by message only.', 'vscode', 'node:*', '**/host/**'),
      'hooks/rules-of-hooks': 'error',
      'hooks/exhaustive-deps': 'error',
    },
  },
);
