import { toJsonSchema } from '@valibot/to-json-schema';
import { partialScenario, projectFile } from './schema.ts';
import { SCALAR_JSON_SCHEMAS, type Schema } from './values.ts';

function generate(schema: Schema<unknown>, title: string): object {
  const generated = toJsonSchema(schema, {
    typeMode: 'input',
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema }) => SCALAR_JSON_SCHEMAS.get(valibotSchema),
  });
  return { title, ...generated };
}

/** For editors, by file name. A scenario needs no key of its own, since the project's defaults may give any. */
export function jsonSchemas(): Record<string, object> {
  return {
    'scenario.schema.json': generate(partialScenario, 'A ttyproof scenario'),
    'project.schema.json': generate(projectFile, 'A ttyproof project'),
  };
}
