// Adam, on each matrix of weights turned to the principal axes of its slopes (SOAP, Vyas et al.).
// The inputs are much alike, so plain Adam must creep along some axes not to overshoot on others.
#pragma once
#include <cmath>
#include <span>
#include <vector>

struct Matrix {
    int rows, columns;
    std::vector<float> values = std::vector<float>(rows * columns);

    float* operator[](int row) { return &values[row * columns]; }
    const float* operator[](int row) const { return &values[row * columns]; }

    static Matrix identity(int size) {
        Matrix made{size, size};
        for (int n = 0; n < size; n++) made[n][n] = 1;
        return made;
    }
    Matrix transposed() const {
        Matrix made{columns, rows};
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < columns; x++) made[x][y] = (*this)[y][x];
        return made;
    }
    Matrix operator*(const Matrix& other) const {
        Matrix made{rows, other.columns};
        for (int y = 0; y < rows; y++)
            for (int n = 0; n < columns; n++)
                for (int x = 0; x < other.columns; x++) made[y][x] += (*this)[y][n] * other[n][x];
        return made;
    }
    void move_towards(const Matrix& other, float share) {
        for (size_t n = 0; n < values.size(); n++)
            values[n] += share * (other.values[n] - values[n]);
    }
};

// The eigenvectors of a running covariance, one to a row, followed by power iteration.
struct Axes {
    Matrix covariance, rows;
    explicit Axes(int size) : covariance{size, size}, rows(Matrix::identity(size)) {}

    void refine() {
        int size = rows.rows;
        float trace = 1e-9f;
        for (int n = 0; n < size; n++) trace += covariance[n][n];
        Matrix next = rows * covariance;
        // A little of the old axes keeps those that no slope ever takes.
        for (int n = 0; n < size * size; n++)
            next.values[n] = next.values[n] / trace + 1e-5f * rows.values[n];
        for (int y = 0; y < size; y++) {
            for (int pass = 0; pass < 2; pass++)
                for (int earlier = 0; earlier < y; earlier++) {
                    float overlap = dot(next[y], next[earlier]);
                    for (int x = 0; x < size; x++) next[y][x] -= overlap * next[earlier][x];
                }
            float length = std::sqrt(dot(next[y], next[y]));
            for (int x = 0; x < size; x++) next[y][x] /= length;
        }
        rows = next;
    }

    float dot(const float* a, const float* b) const {
        float total = 0;
        for (int n = 0; n < rows.columns; n++) total += a[n] * b[n];
        return total;
    }
};

class Optimiser {
public:
    Optimiser(int rows, int columns)
        : inputs(rows), units(columns), means{rows, columns}, squares{rows, columns} {}

    size_t size() const { return means.values.size(); }

    void step(std::span<float> weights, std::span<const float> given, float rate, float decay) {
        Matrix slopes{means.rows, means.columns, {given.begin(), given.end()}};
        float share = std::max(0.005f, 1.f / ++steps);
        Matrix across = slopes.transposed();
        inputs.covariance.move_towards(slopes * across, share);
        units.covariance.move_towards(across * slopes, share);
        if (steps < 50 || steps % 10 == 0) inputs.refine(), units.refine();
        means.move_towards(slopes, 0.1f);
        Matrix back = units.rows.transposed();
        Matrix turned = inputs.rows * slopes * back, change = inputs.rows * means * back;
        for (size_t n = 0; n < size(); n++) {
            float& square = squares.values[n];
            square += std::max(share, 0.02f) * (turned.values[n] * turned.values[n] - square);
            change.values[n] /= std::sqrt(square) + 1e-3f;
        }
        change = inputs.rows.transposed() * change * units.rows;
        for (size_t n = 0; n < size(); n++)
            weights[n] -= rate * (change.values[n] + decay * weights[n]);
    }

private:
    Axes inputs, units;
    Matrix means, squares;
    int steps = 0;
};
