import { mount } from '../mount.tsx';
import { en } from '../texts/en.ts';

mount(en);
