// The arithmetic of training, as a Node.js addon. It is C because the processor's own wide vectors train several
// times as fast as WebAssembly's. arithmetic.ts compiles it, and defines PASS and the constants of shape.ts.
#include <math.h>
#include <node_api.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// A compiler keeps a vector in a register only if it fits one, so a tile is two.
typedef float Half __attribute__((vector_size(TILE / 2 * sizeof(float))));
typedef int Mask __attribute__((vector_size(TILE / 2 * sizeof(int))));
typedef struct {
  Half low, high;
} Tile;

#define PRODUCT_TILES (FIRST_TILES / 2)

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
  Tile outputs[PASS], firsts[PASS][FIRST_TILES], seconds[PASS], thirds[PASS];
} Network;

static inline Tile add(Tile a, Tile b) { return (Tile){a.low + b.low, a.high + b.high}; }

static inline Tile multiply(Tile a, Tile b) { return (Tile){a.low * b.low, a.high * b.high}; }

static inline Tile scale(float factor, Tile a) { return (Tile){factor * a.low, factor * a.high}; }

static inline Tile filled(float value) { return (Tile){value - (Half){0}, value - (Half){0}}; }

// `values` where `a` is below `b`, and 0 elsewhere.
static inline Tile where_below(Tile a, Tile b, Tile values) {
  return (Tile){(Half)((a.low < b.low) & (Mask)values.low), (Half)((a.high < b.high) & (Mask)values.high)};
}

static inline Tile where_positive(Tile a, Tile values) { return where_below(filled(0), a, values); }

static inline Tile positive(Tile a) { return where_positive(a, a); }

static inline Tile clamped(Tile a) {
  const Tile one = filled(1);
  return add(positive(where_below(a, one, a)), where_below(filled(nextafterf(1, 0)), a, one));
}

// Four sums, so that each addition need not wait for the one before.
static inline Tile weighted(const Tile *rows, const Tile *tiles, int length) {
  const float *values = (const float *)tiles;
  Tile sums[4] = {0};
  for (int index = 0; index < length; index += 4) {
    for (int lane = 0; lane < 4; lane++) sums[lane] = add(sums[lane], scale(values[index + lane], rows[index + lane]));
  }
  return add(add(sums[0], sums[1]), add(sums[2], sums[3]));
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

static inline void multiply_pairs(const Tile *firsts, Tile *products, int tiles) {
  for (int pair = 0; pair < tiles / 2; pair++) products[pair] = multiply(firsts[2 * pair], firsts[2 * pair + 1]);
}

// The first layer is done a pair of tiles at a time for all samples, which keeps those weights in the cache.
// Only its first `tiles` count.
static void forward(Network *network, int samples, int tiles) {
  const Weights *weights = &network->weights;
  for (int tile = 0; tile < tiles; tile += 2) {
    for (int sample = 0; sample < samples; sample++) {
      Tile left = {0}, right = {0};
      for (int active = 0; active < ACTIVE; active++) {
        left = add(left, weights->first[tile][network->inputs[sample][active]]);
        right = add(right, weights->first[tile + 1][network->inputs[sample][active]]);
      }
      network->firsts[sample][tile] = clamped(left);
      network->firsts[sample][tile + 1] = clamped(right);
    }
  }
  for (int sample = 0; sample < samples; sample++) {
    Tile products[PRODUCT_TILES], *second = &network->seconds[sample], *third = &network->thirds[sample];
    multiply_pairs(network->firsts[sample], products, tiles);
    *second = positive(add(weighted(weights->second, products, tiles / 2 * TILE), weights->second[PRODUCTS]));
    *third = positive(add(weighted(weights->third, second, TILE), weights->third[TILE]));
    network->outputs[sample] = add(weighted(weights->output, third, TILE), weights->output[TILE]);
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
    Tile products[PRODUCT_TILES], *firsts = network->firsts[sample];
    const Tile third = where_positive(network->thirds[sample], weighted(to_third, &network->outputs[sample], TILE));
    const Tile second = where_positive(network->seconds[sample], weighted(to_second, &third, TILE));
    multiply_pairs(firsts, products, tiles);
    add_gradients(gradients->output, gradients->output + TILE, &network->thirds[sample], TILE, network->outputs[sample]);
    add_gradients(gradients->third, gradients->third + TILE, &network->seconds[sample], TILE, third);
    add_gradients(gradients->second, gradients->second + PRODUCTS, products, tiles / 2 * TILE, second);
    for (int pair = 0; pair < tiles / 2; pair++) {
      const Tile product = where_positive(products[pair], weighted(to_products + pair * TILE, &second, TILE));
      const Tile left = firsts[2 * pair], right = firsts[2 * pair + 1];
      firsts[2 * pair] = where_below(left, filled(1), multiply(product, right));
      firsts[2 * pair + 1] = where_below(right, filled(1), multiply(product, left));
    }
  }
  for (int tile = 0; tile < tiles; tile++) {
    for (int next = 0; next < samples; next++) {
      const int sample = network->chosen[next];
      const Tile gradient = network->firsts[sample][tile];
      for (int active = 0; active < ACTIVE; active++) {
        Tile *row = &gradients->first[tile][network->inputs[sample][active]];
        *row = add(*row, gradient);
      }
    }
  }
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
