// The arithmetic of training, as a Node.js addon. It is C because the processor's own wide vectors train several
// times as fast as WebAssembly's. arithmetic.ts compiles it, and defines PASS and the constants of shape.ts.
#include <math.h>
#include <node_api.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// A compiler keeps a vector in a register only if it fits one, so a tile is several.
#ifdef __AVX512F__
#define LANES 16
#else
#define LANES 8
#endif
#define PARTS (TILE / LANES)
typedef float Part __attribute__((vector_size(LANES * sizeof(float))));
typedef int Mask __attribute__((vector_size(LANES * sizeof(int))));
typedef struct {
  Part parts[PARTS];
} Tile;

#define RETURN_TILE(value)                                                              \
  Tile tile;                                                                            \
  _Pragma("GCC unroll 4") for (int at = 0; at < PARTS; at++) tile.parts[at] = (value); \
  return tile

#define PRODUCT_TILES (FIRST_TILES / 2)
#define USED_OUTPUTS 6
_Static_assert(ACTIVE % 2 == 1, "the first layer takes one input, and then two at a time");

// In the order that shape.ts describes.
typedef struct {
  Tile first[FIRST_TILES][INPUTS], second[PRODUCTS + 1], third[TILE + 1], output[TILE + 1];
} Weights;
_Static_assert(sizeof(Weights) == WEIGHTS * sizeof(float), "the layers do not match shape.ts");

typedef struct {
  // The passes use `weights`, which may be rounded. The optimiser moves `exact`.
  Weights weights, exact, means, squares, gradients;
  // The caller writes `inputs`, reads `outputs`, overwrites them with their gradients, and lists in `chosen` the
  // samples to learn from.
  int inputs[PASS][ACTIVE], chosen[PASS];
  // One more than a pass keeps the tiles of a sample from competing for one place in the cache.
  Tile outputs[PASS], firsts[FIRST_TILES][PASS + 1], seconds[PASS], thirds[PASS];
} Network;

// Most products are 0, and neither pass spends anything on those.
typedef struct {
  Tile values[PRODUCT_TILES];
  int live[PRODUCTS + 1], length;
} Products;

static inline Tile add(Tile a, Tile b) { RETURN_TILE(a.parts[at] + b.parts[at]); }

static inline Tile multiply(Tile a, Tile b) { RETURN_TILE(a.parts[at] * b.parts[at]); }

static inline Tile scale(float factor, Tile a) { RETURN_TILE(factor * a.parts[at]); }

static inline Tile filled(float value) { RETURN_TILE(value - (Part){0}); }

// `values` where `a` is below `b`, and 0 elsewhere.
static inline Tile where_below(Tile a, Tile b, Tile values) {
  RETURN_TILE((Part)((a.parts[at] < b.parts[at]) & (Mask)values.parts[at]));
}

static inline Tile where_positive(Tile a, Tile values) { return where_below(filled(0), a, values); }

static inline Tile positive(Tile a) { return where_positive(a, a); }

static inline Tile clamped(Tile a) {
  const Tile one = filled(1);
  return add(positive(where_below(a, one, a)), where_below(filled(nextafterf(1, 0)), a, one));
}

// Two sums, so that each addition need not wait for the one before.
static inline Tile weighted(const Tile *rows, const Tile *tiles, int length) {
  const float *values = (const float *)tiles;
  Tile even = filled(0), odd = filled(0);
  for (int index = 0; index < length; index += 2) {
    even = add(even, scale(values[index], rows[index]));
    odd = add(odd, scale(values[index + 1], rows[index + 1]));
  }
  return add(even, odd);
}

static inline void add_gradients(Tile *rows, Tile *biases, const Tile *tiles, int length, Tile gradient) {
  for (int index = 0; index < length; index++) rows[index] = add(rows[index], scale(((const float *)tiles)[index], gradient));
  *biases = add(*biases, gradient);
}

static void transpose(const Tile *rows, Tile *columns, int tiles) {
  for (int index = 0; index < tiles * TILE; index++) {
    for (int unit = 0; unit < TILE; unit++) {
      ((float *)&columns[index / TILE * TILE + unit])[index % TILE] = ((const float *)&rows[index])[unit];
    }
  }
}

static inline void multiply_pairs(const Network *network, int sample, int tiles, Products *products) {
  for (int pair = 0; pair < tiles / 2; pair++) {
    products->values[pair] = multiply(network->firsts[2 * pair][sample], network->firsts[2 * pair + 1][sample]);
  }
  int length = 0;
  for (int index = 0; index < tiles / 2 * TILE; index++) {
    products->live[length] = index;
    length += ((const int *)products->values)[index] != 0;
  }
  products->length = length;
}

static inline Tile weighted_products(const Tile *rows, const Products *products) {
  Tile sum = rows[PRODUCTS];
  for (int next = 0; next < products->length; next++) {
    const int index = products->live[next];
    sum = add(sum, scale(((const float *)products->values)[index], rows[index]));
  }
  return sum;
}

// The first layer is done a tile at a time for all samples, which keeps those weights in the cache. Only its first
// `tiles` count.
static void forward(Network *network, int samples, int tiles) {
  const Weights *weights = &network->weights;
  for (int tile = 0; tile < tiles; tile++) {
    for (int sample = 0; sample < samples; sample++) {
      const int *inputs = network->inputs[sample];
      Tile odd = filled(0), even = weights->first[tile][inputs[0]];
      for (int active = 1; active < ACTIVE; active += 2) {
        odd = add(odd, weights->first[tile][inputs[active]]);
        even = add(even, weights->first[tile][inputs[active + 1]]);
      }
      network->firsts[tile][sample] = clamped(add(odd, even));
    }
  }
  for (int sample = 0; sample < samples; sample++) {
    Products products;
    Tile *second = &network->seconds[sample], *third = &network->thirds[sample];
    multiply_pairs(network, sample, tiles, &products);
    *second = positive(weighted_products(weights->second, &products));
    *third = positive(add(weighted(weights->third, second, TILE), weights->third[TILE]));
    network->outputs[sample] = add(weighted(weights->output, third, TILE), weights->output[TILE]);
  }
}

// The samples are listed by input, so that a row's gradient is summed in registers and written once.
static void add_first_gradients(Network *network, int samples, int tiles) {
  int ends[INPUTS + 1] = {0};
  unsigned short listed[PASS * ACTIVE];
  for (int next = 0; next < samples; next++) {
    for (int active = 0; active < ACTIVE; active++) ends[network->inputs[network->chosen[next]][active] + 1]++;
  }
  for (int input = 0; input < INPUTS; input++) ends[input + 1] += ends[input];
  for (int next = 0; next < samples; next++) {
    const int sample = network->chosen[next];
    for (int active = 0; active < ACTIVE; active++) listed[ends[network->inputs[sample][active]]++] = sample;
  }
  for (int tile = 0; tile < tiles; tile += 2) {
    Tile *lefts = network->gradients.first[tile], *rights = network->gradients.first[tile + 1];
    for (int input = 0, at = 0; input < INPUTS; input++) {
      if (at == ends[input]) continue;
      Tile left = lefts[input], right = rights[input];
      for (; at < ends[input]; at++) {
        left = add(left, network->firsts[tile][listed[at]]);
        right = add(right, network->firsts[tile + 1][listed[at]]);
      }
      lefts[input] = left;
      rights[input] = right;
    }
  }
}

// Adds to `gradients` for the first `samples` of `chosen`. It replaces their `firsts` by gradients on the way.
static void backward(Network *network, int samples, int tiles) {
  Weights *gradients = &network->gradients;
  Tile to_products[PRODUCTS], to_second[TILE], to_third[TILE];
  transpose(network->weights.second, to_products, tiles / 2);
  transpose(network->weights.third, to_second, 1);
  transpose(network->weights.output, to_third, 1);
  for (int next = 0; next < samples; next++) {
    const int sample = network->chosen[next];
    const Tile third = where_positive(network->thirds[sample], weighted(to_third, &network->outputs[sample], USED_OUTPUTS));
    const Tile second = where_positive(network->seconds[sample], weighted(to_second, &third, TILE));
    add_gradients(gradients->output, gradients->output + TILE, &network->thirds[sample], TILE, network->outputs[sample]);
    add_gradients(gradients->third, gradients->third + TILE, &network->seconds[sample], TILE, third);
    Products products;
    multiply_pairs(network, sample, tiles, &products);
    for (int at = 0; at < products.length; at++) {
      Tile *row = &gradients->second[products.live[at]];
      *row = add(*row, scale(((const float *)products.values)[products.live[at]], second));
    }
    gradients->second[PRODUCTS] = add(gradients->second[PRODUCTS], second);
    for (int pair = 0; pair < tiles / 2; pair++) {
      const Tile product = where_positive(products.values[pair], weighted(to_products + pair * TILE, &second, TILE));
      const Tile left = network->firsts[2 * pair][sample], right = network->firsts[2 * pair + 1][sample];
      network->firsts[2 * pair][sample] = where_below(left, filled(1), multiply(product, right));
      network->firsts[2 * pair + 1][sample] = where_below(right, filled(1), multiply(product, left));
    }
  }
  add_first_gradients(network, samples, tiles);
}

// One step of AdamW, which also clears the gradients.
static void optimise(Network *network, float rate, float decay, int rounds) {
  const float unit = 1 << WEIGHT_BITS, largest = LARGEST_WEIGHT / unit;
  float *weights = (float *)&network->weights, *exact = (float *)&network->exact, *means = (float *)&network->means;
  float *squares = (float *)&network->squares, *gradients = (float *)&network->gradients;
  for (int index = 0; index < WEIGHTS; index++) {
    // The trace keeps the averages of an input that is never on from sinking into the slow, subnormal numbers.
    const float gradient = gradients[index] + 1e-12f;
    gradients[index] = 0;
    means[index] += 0.1f * (gradient - means[index]);
    squares[index] += 0.005f * (gradient * gradient - squares[index]);
    const float step = means[index] / (sqrtf(squares[index]) + 0.01f) + decay * exact[index];
    exact[index] = fminf(fmaxf(exact[index] - rate * step, -largest), largest);
    weights[index] = rounds ? rintf(exact[index] * unit) / unit : exact[index];
  }
}

// What JavaScript sees. A network is an ArrayBuffer, and the first argument of each function but `create`.

static Network *read_arguments(napi_env env, napi_callback_info info, double numbers[3]) {
  napi_value values[4];
  size_t count = 4;
  void *network = NULL;
  napi_get_cb_info(env, info, &count, values, NULL, NULL);
  napi_get_arraybuffer_info(env, values[0], &network, NULL);
  for (size_t at = 1; at < count; at++) napi_get_value_double(env, values[at], &numbers[at - 1]);
  return network;
}

#define CALLBACK(name, ...)                                              \
  static napi_value call_##name(napi_env env, napi_callback_info info) { \
    double numbers[3];                                                   \
    Network *network = read_arguments(env, info, numbers);               \
    name(network, __VA_ARGS__);                                          \
    return NULL;                                                         \
  }
CALLBACK(forward, numbers[0], numbers[1])
CALLBACK(backward, numbers[0], numbers[1])
CALLBACK(optimise, numbers[0], numbers[1], numbers[2])

static void release(napi_env env, void *network, void *hint) { free(network); }

static napi_value call_create(napi_env env, napi_callback_info info) {
  napi_value buffer;
  void *network = memset(aligned_alloc(sizeof(Tile), sizeof(Network)), 0, sizeof(Network));
  napi_create_external_arraybuffer(env, network, sizeof(Network), release, NULL, &buffer);
  return buffer;
}

#define EXPORT_FUNCTION(name)                                                  \
  napi_create_function(env, #name, NAPI_AUTO_LENGTH, call_##name, NULL, &value); \
  napi_set_named_property(env, exports, #name, value);
#define EXPORT_OFFSET(name)                                \
  napi_create_uint32(env, offsetof(Network, name), &value); \
  napi_set_named_property(env, exports, #name, value);

NAPI_MODULE_INIT() {
  napi_value value;
  EXPORT_FUNCTION(create) EXPORT_FUNCTION(forward) EXPORT_FUNCTION(backward) EXPORT_FUNCTION(optimise)
  EXPORT_OFFSET(weights) EXPORT_OFFSET(exact) EXPORT_OFFSET(means) EXPORT_OFFSET(squares) EXPORT_OFFSET(gradients)
  EXPORT_OFFSET(inputs) EXPORT_OFFSET(chosen) EXPORT_OFFSET(outputs)
  return exports;
}
