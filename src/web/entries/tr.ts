import { mount } from '../mount.tsx';
import { tr } from '../texts/tr.ts';

mount(tr);
